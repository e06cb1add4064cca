#include "ocr/screens.h"

#include <iterator>
#include <utility>

#include "ocr/art_readers.h"

namespace shardwise::ocr {
namespace {

// The main panel comes first.
std::vector<ScreenReading> panels_in(const Picture& picture, const ReadOptions& options) {
  std::vector<ScreenReading> panels;
  if (auto heroes = read_hero_comparison(picture, options)) panels.push_back(std::move(*heroes));
  if (!panels.empty()) return panels;
  if (auto art = read_art_screen(picture, options)) panels.push_back(std::move(*art));
  return panels;
}

void move_into(const cv::Rect& content, ScreenReading& panel) {
  const auto move = [&](Box& box) { box = box_of((rect_of(box) + content.tl()) & content); };
  for (Field& field : panel.fields) move(field.box);
  for (Field& field : panel.extras) move(field.box);
  for (Box& anchor : panel.anchors) move(anchor);
}

}  // namespace

Reading read_picture(const Picture& picture, const ReadOptions& options) {
  const cv::Rect content = without_bars(picture);
  std::vector<ScreenReading> panels = panels_in(picture(content), options);
  if (panels.empty()) return {};
  for (ScreenReading& panel : panels) move_into(content, panel);
  return {std::move(panels.front()),
          {std::make_move_iterator(panels.begin() + 1), std::make_move_iterator(panels.end())}};
}

}  // namespace shardwise::ocr
