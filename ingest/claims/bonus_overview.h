#pragma once

#include <optional>
#include <span>

#include "ingest/merge_log.h"

namespace shardwise {

// The vector as Bonus Overview gives it: the Squads' row plus the class's, whose place it has. No hero, gear or passive
// is in it.
using OverviewBonuses = ByClass<ByStat<std::optional<ReadValue<Percent>>>>;

// The rows may be spread over several captures. Of an old and a new one, the larger figure is the new.
OverviewBonuses overview_in(std::span<const CapturedScreen> screens, MergeLog& log);

}  // namespace shardwise
