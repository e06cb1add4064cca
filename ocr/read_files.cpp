#include "ocr/read_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <opencv2/core/utility.hpp>

#include "ocr/files/decode.h"
#include "ocr/read_picture.h"
#include "ocr/values.h"
#include "support/input_error.h"
#include "support/memory.h"
#include "support/parallel.h"

namespace shardwise::ocr {
namespace {

// Bounds memory on any number of cores: a picture waits until the others leave room for it.
class Budget {
 public:
  class Share {
   public:
    Share(Budget& budget, std::int64_t wanted) : budget_(budget), amount_(std::min(wanted, budget.total_)) {
      std::unique_lock lock(budget_.mutex_);
      budget_.freed_.wait(lock, [&] { return budget_.taken_ + amount_ <= budget_.total_; });
      budget_.taken_ += amount_;
    }
    Share(const Share&) = delete;
    Share& operator=(const Share&) = delete;
    ~Share() {
      const std::lock_guard lock(budget_.mutex_);
      budget_.taken_ -= amount_;
      budget_.freed_.notify_all();
    }

   private:
    Budget& budget_;
    std::int64_t amount_;
  };

  explicit Budget(std::int64_t total) : total_(total) {}

 private:
  std::int64_t total_;
  std::int64_t taken_ = 0;
  std::mutex mutex_;
  std::condition_variable freed_;
};

// However small a picture is, its readers need about as much memory as this many pixels do.
constexpr std::int64_t kLeastPixelShare = 1'500'000;

// No phone takes narrower screenshots, so such a picture that is not recognised may only have been shrunk.
constexpr int kNarrowestSoundCapture = 480;

// Heavy compression can redraw a small 8 as a clean 0, which no reader of the pixels alone would doubt.
void withdraw_small_values(SeenScreen& screen) {
  constexpr int kLeastBoxHeight = 22;
  withdraw_where(screen, BlankReason::Unclear, [](const Box& box) { return box.height < kLeastBoxHeight; });
}

void refuse_strip(cv::Size size) {
  constexpr int kNarrowestLegible = 100;
  constexpr int kLongestCrop = 20;  // in widths
  const auto [width, length] = std::minmax(size.width, size.height);
  if (width >= kNarrowestLegible || length <= kLongestCrop * width) return;
  throw InputError(fmt::format("a strip of {} x {} pixels, too thin to show a screen: upload the whole screenshot",
                               size.width, size.height));
}

class FileReader {
 public:
  FileReader(const ReadOptions& options, const PixelVisitor& visit) : options_(options), visit_(visit) {}

  Reading read(std::size_t index, const InputFile& file) {
    std::optional<Budget::Share> pixel_share;
    DecodedPicture decoded;
    try {
      decoded = decode(file, pixel_share);
    } catch (const InputError& error) {
      return {.error = error.what()};
    }
    RestoredPicture restored;
    try {
      restored = restore_and_read(decoded.picture, options_);
    } catch (const cv::Exception& error) {
      return {.error = "the reader failed on this picture: " + error.err};
    }
    Reading& reading = restored.reading;
    if (decoded.heavily_compressed) std::ranges::for_each(reading.screens, withdraw_small_values);
    const bool is_degraded = decoded.heavily_compressed || decoded.picture.cols < kNarrowestSoundCapture;
    // Blur dulls a picture's whites as a tint does.
    const bool has_other_cause = reading.doubt && reading.doubt != BlankReason::Tinted;
    if (reading.screens.empty() && is_degraded && !has_other_cause) reading.doubt = BlankReason::Unclear;
    reading.taken_at = decoded.taken_at;
    if (visit_) visit_(index, reading, Pixels(restored.shown));
    return std::move(reading);
  }

 private:
  DecodedPicture decode(const InputFile& file, std::optional<Budget::Share>& pixel_share) {
    if (file.size > kMaxPictureFileBytes) {
      throw InputError(fmt::format("larger than the limit of {} MB, so a video or an archive rather than a screenshot",
                                   kMaxPictureFileBytes >> 20));
    }
    const Budget::Share byte_share(bytes_, static_cast<std::int64_t>(file.size));
    return decode_picture(file.bytes(), [&](cv::Size picture) {
      refuse_strip(picture);
      pixel_share.emplace(pixels_, std::max<std::int64_t>(picture.area(), kLeastPixelShare));
      // What earlier pictures freed is still held by their threads' heaps, and a huge one needs the room.
      if (picture.area() > kMaxPixels / 4) return_free_memory();
    });
  }

  const ReadOptions& options_;
  const PixelVisitor& visit_;
  Budget bytes_{kMaxPictureFileBytes};
  Budget pixels_{kMaxPixels};
};

}  // namespace

std::vector<Reading> read_files(std::span<const InputFile> files, Progress& progress, const ReadOptions& options,
                                const PixelVisitor& visit) {
  // Files are the unit of work. A thread that waited inside OpenCV could take up a second file and exhaust the budget.
  cv::setNumThreads(0);
  FileReader reader(options, visit);
  std::vector<Reading> readings(files.size());
  progress.begin("reading", std::ssize(files));
  parallel_for(files.size(), [&](std::size_t i) {
    progress.throw_if_stopped();
    readings[i] = reader.read(i, files[i]);
    progress.advance();
  });
  return readings;
}

}  // namespace shardwise::ocr
