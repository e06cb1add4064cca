#pragma once

#include <optional>

#include "ocr/layouts.h"
#include "ocr/tables/columns.h"
#include "ocr/tables/page.h"

namespace shardwise::ocr {

struct StatTable {
  SeenScreen screen;
  bool has_room_for_heroes = false;  // the capture reaches up to where Hero Comparison would be
};

// Stat Bonuses or Bonus Details, with the troop tiles above.
std::optional<StatTable> read_stat_table(const Page& page);
// The tiles of a capture that ends before the stat table.
std::optional<SeenScreen> read_tiles_alone(const Page& page);
std::optional<SeenScreen> read_overview(const Page& page);
std::optional<SeenScreen> read_special_bonuses(const Page& page);
std::optional<SeenScreen> read_scout(const Page& page);
std::optional<SeenScreen> read_bonus_overview(const Page& page);
std::optional<SeenScreen> read_troops_preview(const Page& page);

// `row` is anchored at the middle of the row of amounts.
void read_troop_tiles(const Page& page, const Frame& row, ReportStats& stats, std::vector<Box>& anchors);

// The rows of a stat table or a scout report run through the stats of each class in turn.
inline constexpr int kStatRows = 12;
inline Seen<Percent>& bonus_in_row(SeenPanel& panel, int row) {
  return panel.values.at(row / kCountOf<Stat>).values.at(row % kCountOf<Stat>);
}

// Whether a panel's tan heading lies right above a row.
bool is_under_heading(const Page& page, const Frame& row, const HeadingLayout& layout);

// Blue patches shaped like a class badge, beside the white of Troops Preview's panel.
std::vector<Frame> blue_badges(const Page& page);

}  // namespace shardwise::ocr
