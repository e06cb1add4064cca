#pragma once

#include <optional>
#include <vector>

#include "ocr/layouts.h"
#include "ocr/tables/columns.h"
#include "ocr/tables/page.h"

namespace shardwise::ocr {

struct StatTable {
  SeenScreen screen;
  bool has_room_for_heroes = false;  // the capture reaches up to where Hero Comparison would be
};

// Stat Bonuses or Bonus Details, with the troop tiles above it.
std::optional<StatTable> read_stat_table(const Page& page);
// The tiles of a capture that ends before the stat table.
std::optional<SeenScreen> read_tiles_alone(const Page& page);
std::optional<SeenScreen> read_overview(const Page& page);
std::optional<SeenScreen> read_special_bonuses(const Page& page);
std::optional<SeenScreen> read_scout(const Page& page);
std::optional<SeenScreen> read_bonus_overview(const Page& page);
std::optional<SeenScreen> read_troops_preview(const Page& page);

// Why a list of percentages that no reader took may still be one of ours.
std::optional<BlankReason> doubt_about_list(const Page& page);

// Fills in the troops and the opponent. `row` is anchored at the middle of the row of amounts.
void read_troop_tiles(const Page& page, const Frame& row, ReportStats& stats, std::vector<Box>& anchors);

// Blue patches shaped like a class badge, beside Troops Preview's panel.
std::vector<Frame> blue_badges(const Page& page);

}  // namespace shardwise::ocr
