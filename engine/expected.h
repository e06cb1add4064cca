#pragma once

#include <functional>

#include "engine/outcome.h"

namespace shardwise {

// Whether periodic and timed skills fall on their own rounds, or are spread evenly over all as a search's screen has
// it.
enum class Timing { ByRound, Steady };

// Expected mode: every hit deals its mean, but for ambush_overkill.h.
Outcome fight_expected(const Matchup& matchup, Timing timing = Timing::ByRound);

// The same fight, shown to `watcher` as each round begins.
using RoundWatcher = std::function<void(int round, const Counts<double>& troops)>;
Outcome watch_expected(const Matchup& matchup, const RoundWatcher& watcher);

}  // namespace shardwise
