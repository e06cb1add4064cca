#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "ocr/area.h"

namespace shardwise::ocr::art {

// The whole picture at another size, quickly.
Picture shrunk(Picture picture, cv::Size size);

// The coloured, round-cornered rectangles on a plain ground: whole cards and tiles, and some things besides. Where a
// tile has a rim, both its outside and its inside are found. The best outlined come first.
std::vector<Area> find_boxes(const Picture& picture);

// Whether one of the `others` takes the same place.
inline bool is_among(const Area& area, std::span<const Area> others) {
  constexpr float kMostOverlap = 0.2F;
  return std::ranges::any_of(others, [&](const Area& other) { return overlap(area, other) > kMostOverlap; });
}

// The best of each group of overlapping boxes that `accept` takes.
template <class Accept>
std::vector<Area> best_apart(std::span<const Area> boxes, Accept accept) {
  std::vector<Area> kept;
  for (const Area& box : boxes) {
    if (!is_among(box, kept) && accept(box)) kept.push_back(box);
  }
  return kept;
}

inline constexpr float kUsualMisfit = 0.03F;

// The area that a layout expects, moved in line with the boxes of its size in its row and in its column.
Area snapped(const Area& expected, std::span<const Area> boxes, float most_misfit = kUsualMisfit);

// Row by row, left to right.
template <class Things, class AreaOf>
void sort_for_reading(Things& things, AreaOf area_of) {
  std::ranges::sort(things, {}, [&](const auto& thing) { return area_of(thing).y; });
  for (auto row = things.begin(); row != things.end();) {
    const Area first = area_of(*row);
    const auto end =
        std::find_if(row + 1, things.end(), [&](const auto& t) { return !share_a_row(first, area_of(t)); });
    std::ranges::sort(row, end, {}, [&](const auto& thing) { return area_of(thing).x; });
    row = end;
  }
}

}  // namespace shardwise::ocr::art
