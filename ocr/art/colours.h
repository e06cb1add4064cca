#pragma once

#include <opencv2/core.hpp>
#include <optional>
#include <span>

#include "ocr/layouts.h"

namespace shardwise::ocr::art {

using Colour = cv::Vec3f;  // blue, green and red, from 0 to 255

struct Shade {
  float hue = 0;         // degrees from red
  float saturation = 0;  // 0 to 1
  float brightness = 0;  // 0 to 1
};

Shade shade_of(const Colour& colour);
// Whatever its brightness, since a hero not yet owned is dimmed.
std::optional<Ground> ground_of(const Colour& colour);
// A panel's heading is tan, and somewhat darker than its rows.
bool is_heading_colour(const Colour& colour, const Colour& row);
// The largest difference in any channel.
float difference(const Colour& a, const Colour& b);
// Channel by channel, so that a mark over a minority of the samples does not count.
Colour median_colour(std::span<const cv::Vec3b> colours);
Colour median_colour(const Picture& picture, const Area& box);

// How much of a box has its usual colour. Art is shaded; a box, a bubble or a banner over it is flat.
float flat_share(const Picture& picture, const Area& box);

// Pale and warm, in both games.
bool is_report_page(const Colour& colour);
// Whether much of a picture has that colour.
bool shows_report_page(const Picture& picture);

}  // namespace shardwise::ocr::art
