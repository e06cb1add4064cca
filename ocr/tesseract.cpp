#include "ocr/tesseract.h"

#include <dlfcn.h>
#include <tesseract/capi.h>

#include <stdexcept>

// Declared here because <omp.h> belongs to one compiler, and the linter is another.
extern "C" void omp_set_max_active_levels(int levels);

namespace shardwise::ocr {
namespace {

void* function_named(const char* name) {
  static void* const kLibrary = dlopen("libtesseract.so.5", RTLD_LAZY);
  void* const function = kLibrary == nullptr ? nullptr : dlsym(kLibrary, name);
  if (function == nullptr) throw std::runtime_error("Tesseract 5 is missing: install the package libtesseract5");
  return function;
}

}  // namespace

// A function of the library, with the type that its header declares.
#define LOADED(function) reinterpret_cast<decltype(&(function))>(function_named(#function))

Tesseract::Tesseract() {
  TessBaseAPI* const engine = LOADED(TessBaseAPICreate)();
  handle_.reset(engine, LOADED(TessBaseAPIDelete));
  if (LOADED(TessBaseAPIInit2)(engine, nullptr, "eng", tesseract::OEM_LSTM_ONLY) != 0) {
    throw std::runtime_error("Tesseract's English data is missing: install the package tesseract-ocr-eng");
  }
  LOADED(TessBaseAPISetVariable)(engine, "tessedit_do_invert", "0");
  LOADED(TessBaseAPISetPageSegMode)(engine, tesseract::PSM_RAW_LINE);
}

std::string Tesseract::read_line(const cv::Mat1b& dark_on_white) {
  LOADED(omp_set_max_active_levels)(0);  // Tesseract's own threads cost more than they save on a single line
  auto* const engine = static_cast<TessBaseAPI*>(handle_.get());
  LOADED(TessBaseAPISetImage)
  (engine, dark_on_white.data, dark_on_white.cols, dark_on_white.rows, 1, static_cast<int>(dark_on_white.step));
  const std::unique_ptr<const char, void (*)(const char*)> text(LOADED(TessBaseAPIGetUTF8Text)(engine),
                                                                LOADED(TessDeleteText));
  return text ? text.get() : "";
}

}  // namespace shardwise::ocr
