#include "ocr/words.h"

#include <algorithm>
#include <memory>
#include <mutex>
#include <opencv2/imgproc.hpp>
#include <semaphore>
#include <stdexcept>
#include <vector>

#include "ocr/tesseract.h"

namespace shardwise::ocr {
namespace {

constexpr int kMaxEngines = 3;  // each holds about 25 MB
constexpr float kInkHeight = 28;
constexpr double kOutlinedContrast = 3;
constexpr float kMargin = 0.25;     // of the line's height
constexpr float kLongestLine = 60;  // in heights

using Engine = std::unique_ptr<Tesseract>;

// One of a few engines, held by one thread at a time. Engines are started on first need.
class PooledEngine {
 public:
  PooledEngine() {
    pool().turns.acquire();
    const std::lock_guard lock(pool().mutex);
    if (pool().idle.empty()) return;
    engine_ = std::move(pool().idle.back());
    pool().idle.pop_back();
  }
  PooledEngine(const PooledEngine&) = delete;
  PooledEngine& operator=(const PooledEngine&) = delete;
  ~PooledEngine() {
    const std::lock_guard lock(pool().mutex);
    pool().idle.push_back(std::move(engine_));
    pool().turns.release();
  }

  Tesseract& engine() {
    if (!engine_) engine_ = std::make_unique<Tesseract>();
    return *engine_;
  }

 private:
  struct Pool {
    // Starting an engine here makes the pool younger than Tesseract's own statics, so it is destroyed before them.
    Pool() { idle.push_back(std::make_unique<Tesseract>()); }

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
  cv::normalize(grey, grey, 0, 255, cv::NORM_MINMAX);
  // Only the white of the letters is ink: their outline and the ground both become paper.
  if (lettering == Lettering::Outlined) grey = ~grey * kOutlinedContrast;
  return grey;
}

}  // namespace

Seen<std::string> read_words(const Picture& picture, const cv::Rect2f& line, Lettering lettering) {
  const Box box = box_of(line);
  if (line.empty() || line.width > kLongestLine * line.height) return {std::string(), box};
  const cv::Mat1b grey = dark_on_white(picture, line, lettering);
  try {
    std::string words = PooledEngine().engine().read_line(grey);
    std::erase(words, '\n');
    return {words, box};
  } catch (const TesseractDataMissing&) {
    return {BlankReason::TesseractDataMissing, box};
  } catch (const std::runtime_error&) {
    return {BlankReason::TesseractMissing, box};
  }
}

}  // namespace shardwise::ocr
