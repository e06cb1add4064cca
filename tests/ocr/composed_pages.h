#pragma once

#include <utility>

#include "tests/ocr/captures.h"

// Screens of which no capture in English exists, put together from real parts or drawn.
namespace shardwise::ocr {

inline void paste(const Picture& piece, const Picture& onto, const cv::Rect& place) {
  Picture target = onto(place);
  cv::resize(piece, target, place.size(), 0, 0, cv::INTER_AREA);
}

inline Picture quinns_page() {
  Picture page;
  cv::resize(Capture("kingshot/hero_detail/quinn-squashed.jpg").picture, page, {900, 1948}, 0, 0, cv::INTER_CUBIC);
  paste(page({300, 120, 8, 20}).clone(), page, {330, 235, 240, 62});
  for (const auto& [shade, thickness] : {std::pair(30, 10), {255, 4}}) {
    cv::putText(page, "Quinn", {385, 283}, cv::FONT_HERSHEY_DUPLEX, 1.5, cv::Scalar::all(shade), thickness,
                cv::LINE_AA);
  }
  return page;
}

// Four red pieces at +100 and mastery 20, and a widget at level 10.
inline Picture quinns_gear_tab() {
  Picture page = quinns_page();
  page.rowRange(1200, page.rows) = page(1000, 10);
  const Picture red = Capture("kingshot/gear/tile-chest-crop.webp").picture;
  for (const cv::Point corner : {cv::Point(60, 520), {680, 520}, {60, 860}, {680, 860}}) {
    red.copyTo(page(cv::Rect(corner, red.size())), red != cv::Scalar::all(0));
  }
  paste(Capture("kingshot/widget/amadeus-details-top.webp").picture({24, 77, 91, 91}), page, {375, 1250, 150, 150});
  return page;
}

inline Picture popup_without_bonuses() {
  Picture page(1400, 900, cv::Vec3b(219, 236, 249));
  page.rowRange(0, 400) = cv::Vec3b(50, 60, 70);
  cv::putText(page, "No Special Stats Bonuses", {270, 819}, cv::FONT_HERSHEY_SIMPLEX, 0.9, {86, 99, 123}, 2,
              cv::LINE_AA);
  return page;
}

}  // namespace shardwise::ocr
