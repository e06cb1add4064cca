#include "ocr/art/features.h"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <complex>
#include <opencv2/features2d.hpp>
#include <opencv2/imgproc.hpp>

namespace shardwise::ocr::art {
namespace {

// Changing any of these makes every stored descriptor useless: raise the version in library.cpp.
constexpr float kPortraitPixels = 104;
constexpr double kLeastContrast = 0.02, kEdgeRatio = 10, kSigma = 1.3;
constexpr int kBins = 128, kLevels = 16;
constexpr float kFullestBin = 0.24F;
constexpr float kStepsPerPixel = 8;
constexpr int kDigitsPerNumber = 3, kDigitsPerSpot = 3 * kDigitsPerNumber + kBins;

constexpr std::size_t kMostSpots = 400;
constexpr float kMostDistanceRatio = 0.9F;  // of the nearest descriptor to the next
constexpr float kLargestScale = 1.4F, kLargestTurn = 0.2F, kLargestSizeError = 1.5F, kLargestMiss = 3.2F;
constexpr float kUnlikeDistance = 1500;  // squared, between descriptors; the same spot seen twice is at half of it

std::vector<cv::KeyPoint> upright_spots(cv::SIFT& sift, const cv::Mat& grey) {
  std::vector<cv::KeyPoint> spots;
  sift.detect(grey, spots);
  for (cv::KeyPoint& spot : spots) spot.angle = 0;
  cv::KeyPointsFilter::removeDuplicatedSorted(spots);
  std::ranges::stable_sort(spots, std::greater{}, &cv::KeyPoint::response);
  spots.resize(std::min(spots.size(), kMostSpots));
  return spots;
}

using Place = std::complex<float>;  // so that turning and scaling is one product

struct Match {
  Place known;
  Place seen;
  float scale = 1;
};

bool is_within(float ratio, float limit) { return ratio < limit && ratio * limit > 1; }

Match match_of(const cv::Point3f& known, const cv::Point3f& seen) {
  return {{known.x, known.y}, {seen.x, seen.y}, seen.z / known.z};
}

// Spots that are each other's nearest, by a clear lead.
std::vector<Match> clear_matches(const Features& known, const Features& seen, const cv::Mat1f& distances) {
  cv::Mat1f least_by_seen;
  cv::reduce(distances, least_by_seen, 0, cv::REDUCE_MIN);
  std::vector<Match> matches;
  for (int row = 0; row < distances.rows; ++row) {
    const std::span<const float> to_seen(distances[row], distances.cols);
    const auto nearest = static_cast<int>(std::ranges::min_element(to_seen) - to_seen.begin());
    const float limit = to_seen[nearest] / (kMostDistanceRatio * kMostDistanceRatio);
    const bool leads = std::ranges::count_if(to_seen, [&](float distance) { return distance <= limit; }) == 1;
    if (leads && to_seen[nearest] <= least_by_seen(nearest))
      matches.push_back(match_of(known.spots[row], seen.spots[nearest]));
  }
  return matches;
}

// How the known art is moved, turned and scaled to lie on the art seen.
class Placement {
 public:
  // By least squares.
  explicit Placement(std::span<const Match> matches) {
    for (const Match& match : matches) {
      known_ += match.known / static_cast<float>(matches.size());
      seen_ += match.seen / static_cast<float>(matches.size());
    }
    float spread = 1e-3F;  // two spots may coincide
    for (const Match& match : matches) {
      change_ += (match.seen - seen_) * std::conj(match.known - known_);
      spread += std::norm(match.known - known_);
    }
    change_ /= spread;
    scale_ = std::sqrt(std::norm(change_));
  }

  bool is_plausible() const {
    return is_within(scale_, kLargestScale) && std::abs(change_.imag()) < kLargestTurn * change_.real();
  }
  bool explains(const Match& match) const {
    return std::norm(seen_ + change_ * (match.known - known_) - match.seen) < kLargestMiss * kLargestMiss &&
           is_within(match.scale / scale_, kLargestSizeError);
  }

 private:
  Place known_;
  Place seen_;
  Place change_;
  float scale_ = 1;
};

// The largest set of matches that one placement explains.
std::vector<Match> agreeing(const std::vector<Match>& matches) {
  // The strongest spots come first, and two true matches among them are enough to find the rest.
  constexpr std::size_t kMostTried = 30;
  std::vector<Match> most, explained;
  for (std::size_t i = 0; i < std::min(matches.size(), kMostTried); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Placement placement(std::array{matches[i], matches[j]});
      if (!placement.is_plausible()) continue;
      explained.clear();
      std::ranges::copy_if(matches, std::back_inserter(explained),
                           [&](const Match& match) { return placement.explains(match); });
      if (explained.size() > most.size()) most = explained;
    }
  }
  return most;
}

std::optional<unsigned> hexadecimal(std::string_view digits) {
  unsigned value = 0;
  const char* const end = std::from_chars(digits.data(), digits.data() + digits.size(), value, kLevels).ptr;
  return end == std::to_address(digits.end()) ? std::optional(value) : std::nullopt;
}

}  // namespace

Features measure(const Picture& picture, const Frame& frame, const Area& part, float portrait_width,
                 std::span<const Area> ignored) {
  const float width = kPortraitPixels / portrait_width;
  cv::Mat grey;
  cv::cvtColor(
      patch_of(picture, frame[part], {cvRound(width * part.width), cvRound(width * frame.aspect * part.height)}), grey,
      cv::COLOR_BGR2GRAY);
  cv::normalize(grey, grey, 0, 255, cv::NORM_MINMAX);  // a hero not yet owned is dimmed
  const cv::Ptr<cv::SIFT> sift = cv::SIFT::create(0, 3, kLeastContrast, kEdgeRatio, kSigma);
  std::vector<cv::KeyPoint> spots = upright_spots(*sift, grey);
  std::erase_if(spots, [&](const cv::KeyPoint& spot) {
    const cv::Point2f place = point_in(part, {spot.pt.x / grey.cols, spot.pt.y / grey.rows});
    return std::ranges::any_of(ignored, [&](const Area& area) { return area.contains(place); });
  });
  if (spots.empty()) return {};
  cv::Mat histograms;
  sift->compute(grey, spots, histograms);

  Features features{{}, cv::Mat1b(histograms.rows, kBins)};
  for (int row = 0; row < histograms.rows; ++row) {
    features.spots.emplace_back(spots[row].pt.x, spots[row].pt.y, spots[row].size);
    const auto total = static_cast<float>(cv::sum(histograms.row(row))[0]) + 1;
    std::transform(
        histograms.ptr<float>(row), histograms.ptr<float>(row) + kBins, features.descriptors[row],
        [&](float bin) { return std::min(kLevels - 1, cvFloor(std::sqrt(bin / total) / kFullestBin * kLevels)); });
  }
  return features;
}

float likeness(const Features& known, const Features& seen) {
  if (known.spots.empty() || seen.spots.empty()) return 0;
  cv::Mat1f distances;
  cv::batchDistance(known.descriptors, seen.descriptors, distances, CV_32F, cv::noArray(), cv::NORM_L2SQR);
  const std::vector<Match> matches = agreeing(clear_matches(known, seen, distances));
  if (matches.size() < 3) return 0;
  const Placement placement(matches);
  float sum = 0;
  for (int row = 0; row < distances.rows; ++row) {
    float nearest = kUnlikeDistance;
    for (int column = 0; column < distances.cols; ++column) {
      if (distances(row, column) < nearest && placement.explains(match_of(known.spots[row], seen.spots[column]))) {
        nearest = distances(row, column);
      }
    }
    sum += 1 - nearest / kUnlikeDistance;
  }
  return sum;
}

std::string text_of(const Features& features) {
  std::string text;
  for (int row = 0; row < features.descriptors.rows; ++row) {
    const cv::Point3i spot = features.spots[row] * kStepsPerPixel;
    text += fmt::format("{:03x}{:03x}{:03x}", spot.x, spot.y, spot.z);
    for (const uchar level : features.descriptors.row(row)) text += "0123456789abcdef"[level];
  }
  return text;
}

std::optional<Features> features_from(std::string_view text) {
  const std::size_t count = text.size() / kDigitsPerSpot;
  if (count == 0 || count > kMostSpots || text.size() % kDigitsPerSpot != 0) return std::nullopt;
  bool is_valid = true;
  const auto take = [&](std::size_t digits) {
    const std::optional<unsigned> value = hexadecimal(text.substr(0, digits));
    text.remove_prefix(digits);
    is_valid = is_valid && value.has_value();
    return value.value_or(0);
  };
  Features features{std::vector<cv::Point3f>(count), cv::Mat1b(static_cast<int>(count), kBins)};
  for (int row = 0; row < features.descriptors.rows; ++row) {
    cv::Point3f& spot = features.spots[row];
    for (float* number : {&spot.x, &spot.y, &spot.z}) *number = take(kDigitsPerNumber) / kStepsPerPixel;
    std::generate_n(features.descriptors[row], kBins, [&] { return take(1); });
  }
  return is_valid ? std::optional(features) : std::nullopt;
}

}  // namespace shardwise::ocr::art
