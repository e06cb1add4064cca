#pragma once

#include <memory>
#include <opencv2/core/mat.hpp>
#include <stdexcept>
#include <string>

namespace shardwise::ocr {

struct TesseractDataMissing : std::runtime_error {
  TesseractDataMissing() : std::runtime_error("eng.traineddata") {}
};

// Reads one line of English, on the calling thread alone. Any other runtime_error means that the library is missing.
class Tesseract {
 public:
  Tesseract();
  std::string read_line(const cv::Mat1b& dark_on_white);

 private:
  std::shared_ptr<void> handle_;
};

}  // namespace shardwise::ocr
