#include "ocr/screens.h"

#include <algorithm>
#include <utility>

#include "ocr/art_readers.h"
#include "ocr/tables/readers.h"
#include "ocr/values.h"

namespace shardwise::ocr {
namespace {

using Screens = std::vector<SeenScreen>;

void add(std::optional<SeenScreen> screen, Screens& screens) {
  if (screen) screens.push_back(std::move(*screen));
}

// The panels of a report scroll past one another, so one capture can hold several. The main one comes first.
Screens report_panels(const Page& page, const ReadOptions& options) {
  Screens panels;
  const std::optional<StatTable> table = read_stat_table(page);
  const bool has_table = table.has_value();
  if (has_table) panels.push_back(table->screen);
  if (has_table && !table->has_room_for_heroes) return panels;
  add(read_overview(page), panels);
  if (!has_table) add(read_tiles_alone(page), panels);
  if (!panels.empty()) add(read_hero_comparison(page, options), panels);
  // Tiles that merely follow another panel are not what the capture is of.
  if (!has_table) {
    std::ranges::stable_partition(panels, [](const SeenScreen& panel) { return panel.kind() != Screen::ReportStats; });
  }
  return panels;
}

Screens table_screens(const Page& page, const ReadOptions& options) {
  Screens screens = report_panels(page, options);
  for (const auto reader : {read_special_bonuses, read_scout, read_bonus_overview, read_troops_preview}) {
    if (screens.empty()) add(reader(page), screens);
  }
  return screens;
}

// Players join screenshots one above another. What a table leaves of a phone's screen is too little to hold a second.
void add_joined_screens(const Picture& picture, const ReadOptions& options, Screens& screens) {
  constexpr float kLeastBand = 0.65F, kTallestPhone = 2.4F;  // in widths of the picture
  cv::Rect taken;
  for (const SeenScreen& screen : screens) {
    for (const Box& anchor : screen.anchors) taken |= rect_of(anchor);
  }
  taken &= cv::Rect({}, picture.size());
  if (taken.empty()) return;
  const auto width = static_cast<float>(picture.cols);
  const bool is_long = static_cast<float>(picture.rows) > kTallestPhone * width;
  for (const cv::Range rows : {cv::Range(0, taken.y), cv::Range(taken.br().y, picture.rows)}) {
    if (static_cast<float>(rows.size()) < kLeastBand * width) continue;
    const cv::Rect band(0, rows.start, picture.cols, rows.size());
    Screens found;
    if (is_long) {
      found = read_page(Page(picture(band)), options).screens;
      // A report's own page shows the governors' gear, which is not a hero's.
      std::erase_if(found, [](const SeenScreen& screen) { return screen.kind() >= Screen::Gear; });
    } else if (screens.front().kind() == Screen::ReportStats) {
      add(read_hero_cards(picture(band), options), found);
    }
    for (SeenScreen& screen : found) {
      for_each_box(screen, [&](Box& box) { box.y += band.y; });
      screens.push_back(std::move(screen));
    }
  }
}

}  // namespace

Reading read_page(const Page& page, const ReadOptions& options) {
  Reading reading{.screens = table_screens(page, options)};
  if (reading.screens.empty()) {
    add(read_art_screen(page, options), reading.screens);
  } else {
    add_joined_screens(page.picture(), options, reading.screens);
  }
  if (reading.screens.empty()) reading.doubt = doubt_about_list(page);
  return reading;
}

}  // namespace shardwise::ocr
