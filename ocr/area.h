#pragma once

#include <algorithm>
#include <cmath>

#include "ocr/picture.h"

namespace shardwise::ocr {

// A rectangle in a picture's pixels or, in a layout, in fractions of another rectangle.
using Area = cv::Rect2f;

inline Area part_of(const Area& whole, const Area& part) {
  return {whole.x + part.x * whole.width, whole.y + part.y * whole.height, part.width * whole.width,
          part.height * whole.height};
}

inline cv::Point2f point_in(const Area& whole, cv::Point2f point) { return part_of(whole, {point, point}).tl(); }

// Outside the picture, the nearest pixel of its edge.
inline cv::Vec3b pixel_at(const Picture& picture, cv::Point2f point) {
  return picture(std::clamp(cvFloor(point.y), 0, picture.rows - 1), std::clamp(cvFloor(point.x), 0, picture.cols - 1));
}

// The area of which `piece` is the `part`.
inline Area whole_from(const Area& piece, const Area& part) {
  const float width = piece.width / part.width, height = piece.height / part.height;
  return {piece.x - part.x * width, piece.y - part.y * height, width, height};
}

// The area moved by multiples of its own size.
inline Area moved(const Area& area, float across, float down) { return part_of(area, {across, down, 1, 1}); }

// The area with a share of its size added on every side.
inline Area grown(const Area& area, float share) {
  return part_of(area, {-share, -share, 1 + 2 * share, 1 + 2 * share});
}

// The share of the smaller area that the other covers.
inline float overlap(const Area& a, const Area& b) { return (a & b).area() / std::min(a.area(), b.area()); }

// How far the furthest edge of `b` lies from that of `a`, as a share of `a`.
inline float misfit(const Area& a, const Area& b) {
  const cv::Point2f first = a.tl() - b.tl(), last = a.br() - b.br();
  return std::max(std::max(std::abs(first.x), std::abs(last.x)) / a.width,
                  std::max(std::abs(first.y), std::abs(last.y)) / a.height);
}

inline bool share_a_row(const Area& a, const Area& b) {
  return std::abs(centre_of(a).y - centre_of(b).y) < std::min(a.height, b.height) / 2;
}

// The least that the game's page can be wide: on a tablet the game scales by the height, and centres.
inline float page_width(const Picture& picture) {
  constexpr float kWidestPage = 9.F / 16;
  return std::min<float>(picture.cols, kWidestPage * picture.rows);
}

inline bool is_wider_than_phone(const Picture& picture) { return picture.cols > 1.05F * page_width(picture); }

// A card, tile or page as it lies in a picture, which may have been squashed.
struct Frame {
  Area area;
  float aspect = 1;  // its height over its width on the phone

  Area operator[](const Area& part) const { return part_of(area, part); }
  cv::Point2f point(cv::Point2f place) const { return point_in(area, place); }
  float length(float share) const { return share * area.width; }
  cv::Point2f anchor() const { return area.tl(); }
  Frame moved(float across, float down) const { return {ocr::moved(area, across, down), aspect}; }
  // How many times taller the picture would have to be to look as it did on the phone.
  float squash() const { return aspect * area.width / area.height; }
};

// The frame of a table: a square as wide as the game's page, whose corner is the anchor of its layout.
inline Frame page_frame(cv::Point2f anchor, float page_width) { return {{anchor, cv::Size2f(page_width, page_width)}}; }

}  // namespace shardwise::ocr
