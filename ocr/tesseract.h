#pragma once

#include <memory>
#include <opencv2/core/mat.hpp>
#include <string>

namespace shardwise::ocr {

// Reads one line of English, on the calling thread alone.
class Tesseract {
 public:
  Tesseract();
  std::string read_line(const cv::Mat1b& dark_on_white);

 private:
  std::shared_ptr<void> handle_;
};

}  // namespace shardwise::ocr
