#include "ocr/screens.h"

#include <algorithm>
#include <utility>

#include "ocr/art_readers.h"
#include "ocr/tables/readers.h"

namespace shardwise::ocr {
namespace {

// The panels of a report scroll past one another, so one capture can hold several. The main one comes first.
std::vector<SeenScreen> report_panels(const Page& page, const ReadOptions& options) {
  std::vector<SeenScreen> panels;
  const auto add = [&](std::optional<SeenScreen> panel) {
    if (panel) panels.push_back(std::move(*panel));
  };
  const std::optional<StatTable> stats = read_stat_table(page);
  if (stats) add(stats->screen);
  if (stats && !stats->has_room_for_heroes) return panels;
  add(read_overview(page));
  if (!stats) add(read_tiles_alone(page));
  if (!panels.empty()) add(read_hero_comparison(page, options));
  // Tiles that merely follow another panel are not what the capture is of.
  if (!stats)
    std::ranges::stable_partition(panels, [](const SeenScreen& panel) { return panel.kind() != Screen::ReportStats; });
  return panels;
}

std::vector<SeenScreen> table_panels(const Page& page, const ReadOptions& options) {
  if (std::vector<SeenScreen> panels = report_panels(page, options); !panels.empty()) return panels;
  for (const auto reader : {read_special_bonuses, read_scout, read_bonus_overview, read_troops_preview}) {
    if (std::optional<SeenScreen> screen = reader(page)) return {std::move(*screen)};
  }
  return {};
}

}  // namespace

Reading read_page(const Page& page, const ReadOptions& options) {
  Reading reading{.screens = table_panels(page, options)};
  if (!reading.screens.empty()) return reading;
  if (std::optional<SeenScreen> screen = read_art_screen(page, options)) reading.screens.push_back(std::move(*screen));
  return reading;
}

}  // namespace shardwise::ocr
