#pragma once

#include <vector>

#include "benchmark/upgrades/gauge.h"
#include "benchmark/upgrades/piece.h"
#include "support/progress.h"

namespace shardwise {

// The strongest use of the holdings' materials that the search finds, in the order of `every_piece`. The holdings are
// the gauge's base. Throws Cancelled.
std::vector<PieceUpgrade> best_piece_upgrades(const Holdings& holdings, Gauge& gauge, Progress& progress);

}  // namespace shardwise
