#pragma once

#include "engine/outcome.h"

namespace shardwise {

// Whether periodic and timed skills fall on their own rounds, or are spread evenly over all as a search's screen has
// it.
enum class Timing { ByRound, Steady };

// Expected mode: every hit deals its mean.
Outcome fight_expected(const Matchup& matchup, Timing timing = Timing::ByRound);

}  // namespace shardwise
