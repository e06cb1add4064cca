#include "ocr/words.h"

#include <tesseract/baseapi.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <opencv2/imgproc.hpp>
#include <semaphore>
#include <stdexcept>
#include <vector>

// Declared here because <omp.h> belongs to one compiler, and the linter is another.
extern "C" void omp_set_max_active_levels(int levels);

namespace shardwise::ocr {
namespace {

constexpr int kMaxEngines = 3;  // each holds about 25 MB
constexpr float kInkHeight = 28;
constexpr float kMargin = 0.25;     // of the line's height
constexpr float kLongestLine = 60;  // in heights

using Engine = std::unique_ptr<tesseract::TessBaseAPI>;

Engine start_engine() {
  Engine engine = std::make_unique<tesseract::TessBaseAPI>();
  if (engine->Init(nullptr, "eng", tesseract::OEM_LSTM_ONLY) != 0) {
    throw std::runtime_error("Tesseract's English data is missing: install the package tesseract-ocr-eng");
  }
  engine->SetVariable("tessedit_do_invert", "0");
  engine->SetPageSegMode(tesseract::PSM_RAW_LINE);
  return engine;
}

// Lends an engine to one thread at a time. Engines are started on first need.
class Loan {
 public:
  Loan() {
    pool().turns.acquire();
    const std::lock_guard lock(pool().mutex);
    if (pool().idle.empty()) return;
    engine_ = std::move(pool().idle.back());
    pool().idle.pop_back();
  }
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;
  ~Loan() {
    const std::lock_guard lock(pool().mutex);
    pool().idle.push_back(std::move(engine_));
    pool().turns.release();
  }

  tesseract::TessBaseAPI& engine() {
    if (!engine_) engine_ = start_engine();
    return *engine_;
  }

 private:
  struct Pool {
    // Starting an engine here makes the pool younger than Tesseract's own statics, so it is destroyed before them.
    Pool() { idle.push_back(start_engine()); }

    std::counting_semaphore<kMaxEngines> turns{kMaxEngines};
    std::mutex mutex;
    std::vector<Engine> idle;
  };
  static Pool& pool() {
    static Pool shared;
    return shared;
  }

  Engine engine_;
};

cv::Mat1b dark_on_white(const Picture& picture, const cv::Rect2f& line, Lettering lettering) {
  const float margin = kMargin * line.height;
  const cv::Rect2f area(line.x - margin, line.y - margin, line.width + 2 * margin, line.height + 2 * margin);
  const float scale = kInkHeight / line.height;
  cv::Mat1b grey;
  cv::cvtColor(patch_of(picture, area, {cvCeil(area.width * scale), cvCeil(area.height * scale)}), grey,
               cv::COLOR_BGR2GRAY);
  if (lettering == Lettering::Outlined) grey = ~grey;
  cv::normalize(grey, grey, 0, 255, cv::NORM_MINMAX);
  return grey;
}

}  // namespace

std::string read_words(const Picture& picture, const cv::Rect2f& line, Lettering lettering) {
  if (line.empty() || line.width > kLongestLine * line.height) return {};
  const cv::Mat1b grey = dark_on_white(picture, line, lettering);
  omp_set_max_active_levels(0);  // Tesseract's own threads cost more than they save on a single line
  Loan loan;
  loan.engine().SetImage(grey.data, grey.cols, grey.rows, 1, static_cast<int>(grey.step));
  const std::unique_ptr<char[]> text(loan.engine().GetUTF8Text());
  std::string words = text ? text.get() : "";
  std::erase(words, '\n');
  return words;
}

}  // namespace shardwise::ocr
