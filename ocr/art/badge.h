#pragma once

#include <optional>
#include <span>

#include "ocr/layouts.h"

namespace shardwise::ocr::art {

// Whether the area is as blue as a class badge, which takes a microsecond to tell.
bool may_be_badge(const Picture& picture, const Area& area);

struct Badge {
  const ClassSymbol* symbol = nullptr;
  float likeness = 0;  // a correlation, up to 1
};

// The white symbol on a class badge that lies within a tenth of its size of `area`, if it is clearly one class's.
std::optional<Badge> read_badge(const Picture& picture, const Area& area);

// Paints strokes into `area` of a canvas, with every stroke wider by `spread` of the area.
void draw_strokes(cv::Mat& canvas, std::span<const Stroke> strokes, const Area& area, const cv::Scalar& colour,
                  float spread);

}  // namespace shardwise::ocr::art
