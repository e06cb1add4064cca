#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "ocr/read_options.h"
#include "ocr/reading.h"
#include "support/input_file.h"
#include "support/progress.h"

namespace cv {
class Mat;
}

namespace shardwise::ocr {

// The pixels of a file that has just been read. They are freed as soon as the visitor returns.
class Pixels {
 public:
  explicit Pixels(const cv::Mat& picture) : picture_(picture) {}

  int width() const;
  // A small JPEG of one field's box, for checking a value by eye. Empty if the box is.
  std::string jpeg_of(const Box& box) const;
  // A PNG of the whole picture, with the anchors and every field's box and value drawn on it.
  std::string annotated_png(const Reading& reading) const;

 private:
  const cv::Mat& picture_;
};

// Called for each file that holds a picture, with its index, from any thread and in any order.
using PixelVisitor = std::function<void(std::size_t, const Reading&, const Pixels&)>;

// One reading a file, in their order, on all cores and in bounded memory. A bad file gives a reading with an `error`.
// Reports the stage "reading", and throws Cancelled when asked to stop.
std::vector<Reading> read_files(std::span<const InputFile> files, Progress& progress, const ReadOptions& options = {},
                                const PixelVisitor& visit = {});

}  // namespace shardwise::ocr
