#include "ocr/tesseract.h"

#include <array>

// The app's worker provides it, from a module of its own. Writes at most `room` bytes and returns how many.
extern "C" int host_read_line(const unsigned char* grey, int width, int height, int stride, char* text, int room);

namespace shardwise::ocr {

Tesseract::Tesseract() = default;

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): natively it uses the engine
std::string Tesseract::read_line(const cv::Mat1b& dark_on_white) {
  constexpr int kLongestLine = 1024;
  std::array<char, kLongestLine> text{};
  const int size = host_read_line(dark_on_white.data, dark_on_white.cols, dark_on_white.rows,
                                  static_cast<int>(dark_on_white.step), text.data(), kLongestLine);
  return {text.begin(), text.begin() + size};
}

}  // namespace shardwise::ocr
