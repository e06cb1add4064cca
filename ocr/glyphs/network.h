#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "ocr/glyphs/glyphs.h"

namespace shardwise::ocr {

// A line is resampled so that its digits are this tall, with a margin above and below.
inline constexpr int kDigitRows = 12;
inline constexpr int kInputRows = 20;
inline constexpr int kInputChannels = 2;

// A convolution that slides along the line. Its input has one matrix row for each place along the line, holding that
// place's pixels from top to bottom with their channels together.
struct LayerShape {
  int input_rows;
  int inputs;  // channels
  cv::Size kernel;
  cv::Size stride;
  int outputs;

  int output_rows() const { return (input_rows - kernel.height) / stride.height + 1; }
  int window_size() const { return kernel.area() * inputs; }

  // Calls visit(window, offset in the window, place, offset in the place) for each run of values that a window takes
  // from the input. Beyond the ends of the line there are zeros.
  template <class Visit>
  void for_each_run(int places, Visit visit) const {
    for (int window = 0; window < places / stride.width * output_rows(); ++window) {
      const int first_place = window / output_rows() * stride.width - (kernel.width - 1) / 2;
      const int offset = window % output_rows() * stride.height * inputs;
      for (int x = std::max(0, -first_place); x < std::min(kernel.width, places - first_place); ++x) {
        visit(window, x * run_length(), first_place + x, offset);
      }
    }
  }
  int run_length() const { return kernel.height * inputs; }
};

struct Layer {
  LayerShape shape;
  cv::Mat1f weights;  // a row for each value of a window, then a row of biases
};

// What a layer saw and gave, which training needs.
struct LayerTrace {
  cv::Mat1f windows;
  cv::Mat1f outputs;
};

// A small convolutional network that gives, at every second pixel along a line, the chance of each glyph.
struct Network {
  std::vector<Layer> layers;

  static Network untrained();
  // Weights are stored as half-precision floats, layer after layer.
  static Network from_bytes(std::string_view bytes);
  std::string bytes() const;

  // A row for each step along the line; a column for each symbol of kSymbols.
  cv::Mat1f chances(const cv::Mat1f& input, std::vector<LayerTrace>* trace = nullptr) const;
  GlyphLine read(const Picture& picture, const cv::Rect2f& line, Lettering lettering) const;
};

cv::Mat1f network_input(const Picture& picture, const cv::Rect2f& line, Lettering lettering);

}  // namespace shardwise::ocr
