#pragma once

#include <functional>

#include "engine/battle/outcome.h"

namespace shardwise {

// Steady is the plain mean, as a search's screen has it: periodic and timed skills are spread evenly over all rounds
// instead of falling on their own, and ambushed archers are a line like any other.
enum class Timing { ByRound, Steady };

// Expected mode: every hit deals its mean, and ambushed_archers.h follows the one line for which that is not enough.
Outcome fight_expected(const Matchup& matchup, Timing timing = Timing::ByRound);

struct ExpectedRound {
  int number = 0;
  Counts<double> before;
  BySide<ByPair<double>> hits;  // [side][striker][target], with any overkill
  Counts<double> after;         // overkill leaves a line below zero
};

// The same fight, with each round shown to `watcher`.
using RoundWatcher = std::function<void(const ExpectedRound&)>;
Outcome watch_expected(const Matchup& matchup, const RoundWatcher& watcher);

}  // namespace shardwise
