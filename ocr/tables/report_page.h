#pragma once

#include <optional>
#include <span>

#include "ocr/layouts.h"
#include "ocr/tables/page.h"

// What the page around a report's tables tells.
namespace shardwise::ocr {

// Whether a panel's tan heading lies right above a row.
bool is_under_heading(const Page& page, const Frame& row, const HeadingLayout& layout);

// By the two colours in which a table's rows alternate. `grounds` has a bare area of each row.
Seen<Game> game_by_rows(const Page& page, std::span<const Area> grounds);

// Whether the title bar above a frame has a back arrow and no cross, as a trial's has. A mail's has both.
bool is_under_trial_title(const Page& page, const Frame& below);

// The left column's role, by the swords and the shield on the two avatars above an overview's first row.
Seen<BattleRole> read_role(const Picture& picture, const Frame& first_row);

}  // namespace shardwise::ocr
