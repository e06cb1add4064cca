#include "ocr/screens.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "ocr/art_readers.h"
#include "ocr/tables/readers.h"

namespace shardwise::ocr {
namespace {

// The panels of a report scroll past one another, so one capture can hold several. The main one comes first.
std::vector<ScreenReading> report_panels(const Page& page, const ReadOptions& options) {
  std::vector<ScreenReading> panels;
  const auto add = [&](std::optional<ScreenReading> panel) {
    if (panel) panels.push_back(std::move(*panel));
  };
  const std::optional<StatTable> stats = read_stat_table(page);
  if (stats) add(stats->reading);
  if (stats && !stats->has_room_for_heroes) return panels;
  add(read_overview(page));
  if (!stats) add(read_tiles_alone(page));
  if (!panels.empty()) add(read_hero_comparison(page.picture(), options));
  // Tiles that merely follow another panel are not what the capture is of.
  if (!stats)
    std::ranges::stable_partition(panels,
                                  [](const ScreenReading& panel) { return panel.screen != Screen::ReportStats; });
  return panels;
}

std::vector<ScreenReading> table_panels(const Page& page, const ReadOptions& options) {
  if (std::vector<ScreenReading> panels = report_panels(page, options); !panels.empty()) return panels;
  for (const auto reader : {read_special_bonuses, read_scout, read_bonus_overview, read_troops_preview}) {
    if (std::optional<ScreenReading> screen = reader(page)) return {std::move(*screen)};
  }
  return {};
}

std::vector<ScreenReading> panels_in(const Picture& picture, const ReadOptions& options) {
  std::vector<ScreenReading> panels = table_panels(Page(picture), options);
  if (!panels.empty()) return panels;
  if (std::optional<ScreenReading> screen = read_art_screen(picture, options)) panels.push_back(std::move(*screen));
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
