#include "ocr/art/features.h"

#include <fmt/core.h>

#include <charconv>
#include <complex>
#include <opencv2/features2d.hpp>
#include <opencv2/imgproc.hpp>

namespace shardwise::ocr::art {
namespace {

// Changing any of these makes every stored descriptor useless: raise the version in library.cpp.
constexpr float kPortraitPixels = 84;
constexpr double kLeastContrast = 0.02, kEdgeRatio = 10, kSigma = 1.3;
constexpr int kBins = 128, kLevels = 16;
constexpr float kFullestBin = 0.24F;
constexpr float kStepsPerPixel = 8;
constexpr int kDigitsPerNumber = 3, kDigitsPerSpot = 3 * kDigitsPerNumber + kBins;

constexpr std::size_t kMostSpots = 400;
constexpr float kMostDistanceRatio = 0.9F;  // of the nearest descriptor to the next
constexpr float kLargestScale = 1.4F, kLargestTurn = 0.2F, kLargestSizeError = 1.5F, kLargestMiss = 2.6F;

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

// Spots that are each other's nearest, by a clear lead.
std::vector<Match> matches_of(const Features& known, const Features& seen) {
  cv::Mat1f distances;
  cv::batchDistance(known.descriptors, seen.descriptors, distances, CV_32F, cv::noArray(), cv::NORM_L2SQR);
  cv::Mat1f least_by_seen;
  cv::reduce(distances, least_by_seen, 0, cv::REDUCE_MIN);
  std::vector<Match> matches;
  for (int row = 0; row < distances.rows; ++row) {
    const std::span<const float> to_seen(distances[row], distances.cols);
    const auto nearest = static_cast<int>(std::ranges::min_element(to_seen) - to_seen.begin());
    const float limit = to_seen[nearest] / (kMostDistanceRatio * kMostDistanceRatio);
    const bool leads = std::ranges::count_if(to_seen, [&](float distance) { return distance <= limit; }) == 1;
    if (!leads || to_seen[nearest] > least_by_seen(nearest)) continue;
    const cv::Point3f from = known.spots[row], to = seen.spots[nearest];
    matches.push_back({{from.x, from.y}, {to.x, to.y}, to.z / from.z});
  }
  return matches;
}

int count_following(const std::vector<Match>& matches, const Match& first, const Match& second) {
  const Place change = (second.seen - first.seen) / (second.known - first.known);
  const float scale = std::sqrt(std::norm(change));
  if (!is_within(scale, kLargestScale) || std::abs(change.imag()) > kLargestTurn * change.real()) return 0;
  return static_cast<int>(std::ranges::count_if(matches, [&](const Match& match) {
    const Place miss = first.seen + change * (match.known - first.known) - match.seen;
    return std::norm(miss) < kLargestMiss * kLargestMiss && is_within(match.scale / scale, kLargestSizeError);
  }));
}

std::optional<unsigned> hexadecimal(std::string_view digits) {
  unsigned value = 0;
  const char* const end = digits.data() + digits.size();
  return std::from_chars(digits.data(), end, value, kLevels).ptr == end ? std::optional(value) : std::nullopt;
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
    const cv::Point2f place = part_of(part, {spot.pt.x / grey.cols, spot.pt.y / grey.rows, 0, 0}).tl();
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

int count_agreeing(const Features& known, const Features& seen) {
  if (known.spots.empty() || seen.spots.empty()) return 0;
  const std::vector<Match> matches = matches_of(known, seen);
  // The strongest spots come first, and a few true matches among them are enough to find the rest.
  constexpr std::size_t kMostTried = 30;
  int most = 0;
  for (std::size_t i = 0; i < std::min(matches.size(), kMostTried); ++i) {
    for (std::size_t j = 0; j < i; ++j) most = std::max(most, count_following(matches, matches[i], matches[j]));
  }
  return most;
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
