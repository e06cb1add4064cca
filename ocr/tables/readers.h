#pragma once

#include <optional>

#include "ocr/tables/columns.h"
#include "ocr/tables/layout.h"
#include "ocr/tables/page.h"

namespace shardwise::ocr {

struct StatTable {
  ScreenReading reading;
  bool has_room_for_heroes = false;  // the capture reaches up to where Hero Comparison would be
};

// Stat Bonuses or Bonus Details, with the troop tiles above.
std::optional<StatTable> read_stat_table(const Page& page);
// The tiles of a capture that ends before the stat table.
std::optional<ScreenReading> read_tiles_alone(const Page& page);
std::optional<ScreenReading> read_overview(const Page& page);
std::optional<ScreenReading> read_special_bonuses(const Page& page);
std::optional<ScreenReading> read_scout(const Page& page);
std::optional<ScreenReading> read_bonus_overview(const Page& page);
std::optional<ScreenReading> read_troops_preview(const Page& page);

// `amounts` is the middle of the row of amounts.
void read_troop_tiles(const Page& page, cv::Point2f amounts, float page_width, ScreenReading& reading);

// The rows of a stat table or a scout report.
inline constexpr int kStatRows = 12;
std::string stat_key(int row);  // "infantry.attack"
std::optional<int> stat_row_of(const std::optional<std::string>& key);

// Whether a panel's tan heading lies right above a row. The layout has the regions "heading_above" and "row_ground".
bool is_under_heading(const Page& page, const Placed& row);

}  // namespace shardwise::ocr
