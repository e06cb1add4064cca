#pragma once

#include <memory>
#include <opencv2/core/mat.hpp>
#include <string>

namespace shardwise::ocr {

// Reads one line of English, on the calling thread alone.
//
// The library is loaded when the first of these is made. Linking it brings some forty other libraries, which would
// nearly double the time that every command takes to start.
class Tesseract {
 public:
  Tesseract();
  std::string read_line(const cv::Mat1b& dark_on_white);

 private:
  std::shared_ptr<void> handle_;
};

}  // namespace shardwise::ocr
