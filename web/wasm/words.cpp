// Tesseract as a module of its own, which the app fetches only when a picture has a label to read.
#include <tesseract/baseapi.h>
#include <tesseract/intsimdmatrix.h>

#include <memory>

namespace {

tesseract::TessBaseAPI& engine() {
  static tesseract::TessBaseAPI api;
  return api;
}

}  // namespace

extern "C" {

bool start(const char* model, int size) {
  // Tesseract finds no processor that it knows, and would fall back on plain loops.
  tesseract::IntSimdMatrix::intSimdMatrix = &tesseract::IntSimdMatrix::intSimdMatrixSSE;
  if (engine().Init(model, size, "eng", tesseract::OEM_LSTM_ONLY, nullptr, 0, nullptr, nullptr, false, nullptr) != 0) {
    return false;
  }
  engine().SetVariable("tessedit_do_invert", "0");
  engine().SetPageSegMode(tesseract::PSM_RAW_LINE);
  return true;
}

// The text lasts until the next call.
const char* read_line(const unsigned char* grey, int width, int height, int stride) {
  static std::unique_ptr<const char[]> text;
  engine().SetImage(grey, width, height, 1, stride);
  text.reset(engine().GetUTF8Text());
  return text ? text.get() : "";
}
}
