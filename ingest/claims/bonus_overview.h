#pragma once

#include <optional>
#include <span>

#include "ingest/claims/ledger.h"

namespace shardwise {

// The vector as Bonus Overview gives it: the Squads' row plus the class's. No hero, gear or passive is in it.
struct OverviewFigure {
  Percent value;
  Shot shot;  // of the class's row
  std::string field;
};
using Overview = ByClass<ByStat<std::optional<OverviewFigure>>>;

// The rows may be spread over several captures. Of an old and a new one, the larger figure is the new.
Overview overview_in(std::span<const Shot> shots, Ledger& ledger);

}  // namespace shardwise
