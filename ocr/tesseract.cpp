#include "ocr/tesseract.h"

#include <tesseract/capi.h>

#include "support/late_library.h"

// Declared here because <omp.h> belongs to one compiler, and the linter is another.
extern "C" void omp_set_max_active_levels(int levels);

namespace shardwise::ocr {

constexpr LateLibrary kTesseract{"libtesseract.so.5", "libtesseract5"};
#define TESSERACT(function) LATE_FUNCTION(kTesseract, function)

Tesseract::Tesseract() {
  TessBaseAPI* const engine = TESSERACT(TessBaseAPICreate)();
  handle_.reset(engine, TESSERACT(TessBaseAPIDelete));
  TESSERACT(TessBaseAPISetVariable)(engine, "debug_file", "/dev/null");  // the blank gives the cause
  if (TESSERACT(TessBaseAPIInit2)(engine, nullptr, "eng", tesseract::OEM_LSTM_ONLY) != 0) {
    throw TesseractDataMissing();
  }
  TESSERACT(TessBaseAPISetVariable)(engine, "tessedit_do_invert", "0");
  TESSERACT(TessBaseAPISetPageSegMode)(engine, tesseract::PSM_RAW_LINE);
}

std::string Tesseract::read_line(const cv::Mat1b& dark_on_white) {
  TESSERACT(omp_set_max_active_levels)(0);  // Tesseract's own threads cost more than they save on a single line
  auto* const engine = static_cast<TessBaseAPI*>(handle_.get());
  TESSERACT(TessBaseAPISetImage)
  (engine, dark_on_white.data, dark_on_white.cols, dark_on_white.rows, 1, static_cast<int>(dark_on_white.step));
  const std::unique_ptr<const char, void (*)(const char*)> text(TESSERACT(TessBaseAPIGetUTF8Text)(engine),
                                                                TESSERACT(TessDeleteText));
  return text ? text.get() : "";
}

}  // namespace shardwise::ocr
