#include "ocr/art/colours.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>

namespace shardwise::ocr::art {

Shade shade_of(const Colour& colour) {
  const float blue = colour[0], green = colour[1], red = colour[2];
  const float most = std::max({blue, green, red}), range = most - std::min({blue, green, red});
  if (range <= 0) return {0, 0, most / 255};
  const float sixths = most == red     ? (green - blue) / range
                       : most == green ? 2 + (blue - red) / range
                                       : 4 + (red - green) / range;
  return {std::fmod(60 * sixths + 360, 360.F), range / most, most / 255};
}

std::optional<Ground> ground_of(const Colour& colour) {
  constexpr float kGreyest = 0.14F, kDarkest = 0.16F;
  const Shade shade = shade_of(colour);
  if (shade.brightness < kDarkest) return std::nullopt;
  if (shade.saturation < kGreyest) return Ground::Grey;
  for (const GroundRange& range : layouts().grounds) {
    const float hue = shade.hue < range.hues.x ? shade.hue + 360 : shade.hue;
    if (hue <= range.hues.y && shade.saturation >= range.least_saturation) return range.ground;
  }
  return std::nullopt;
}

bool is_heading_colour(const Colour& colour, const Colour& row) {
  constexpr float kDarkest = 0.62F, kLightest = 0.87F, kMostSaturated = 0.4F;
  const float share = brightness_of(colour) / brightness_of(row);
  return colour[2] > colour[1] && colour[1] > colour[0] && share > kDarkest && share < kLightest &&
         shade_of(colour).saturation < kMostSaturated;
}

float difference(const Colour& a, const Colour& b) {
  return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

Colour median_colour(std::span<const cv::Vec3b> colours) {
  // Found bit by bit from the highest, which needs no copy and takes no branch.
  cv::Vec3i median;
  for (int bit = 128; bit > 0; bit /= 2) {
    cv::Vec3i below;
    for (const cv::Vec3b& colour : colours) {
      below += cv::Vec3i(colour[0] < median[0] + bit, colour[1] < median[1] + bit, colour[2] < median[2] + bit);
    }
    for (int channel = 0; channel < Colour::channels; ++channel)
      median[channel] += below[channel] <= std::ssize(colours) / 2 ? bit : 0;
  }
  return median;
}

Colour median_colour(const Picture& picture, const Area& box) {
  constexpr int kAcross = 5;
  std::array<cv::Vec3b, std::size_t{kAcross} * kAcross> samples;
  for (int i = 0; i < std::ssize(samples); ++i) {
    const int row = i / kAcross, column = i % kAcross;
    samples[i] = pixel_at(picture, point_in(box, {(column + 0.5F) / kAcross, (row + 0.5F) / kAcross}));
  }
  return median_colour(samples);
}

float flat_share(const Picture& picture, const Area& box) {
  constexpr int kAcross = 8;
  constexpr float kSameColour = 5;
  const Colour usual = median_colour(picture, box);
  const Picture cells = patch_of(picture, box, {kAcross, kAcross});
  const auto is_usual = [&](const cv::Vec3b& cell) { return difference(cell, usual) < kSameColour; };
  return static_cast<float>(std::count_if(cells.begin(), cells.end(), is_usual)) / (kAcross * kAcross);
}

bool is_report_page(const Colour& colour) {
  constexpr float kMostSaturated = 0.25F, kDarkest = 0.75F;
  const Shade shade = shade_of(colour);
  return colour[2] >= colour[0] && shade.saturation < kMostSaturated && shade.brightness > kDarkest;
}

bool shows_report_page(const Picture& picture) {
  constexpr int kAcross = 16;
  Picture points;
  cv::resize(picture, points, {kAcross, kAcross}, 0, 0, cv::INTER_NEAREST);
  return 3 * std::count_if(points.begin(), points.end(), is_report_page) > kAcross * kAcross;
}

}  // namespace shardwise::ocr::art
