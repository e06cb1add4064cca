#pragma once

#include "engine/batch/side_means.h"
#include "engine/battle/matchup.h"

// Bear Hunt: an ordinary fight of ten rounds against a fixed target. No report confirms its points.
namespace shardwise {

// For `fight_expected`, `run_trials` and the logs. The hunter attacks, and an outcome's score is the march's points
// before the game rounds them up. The hunter's panel is without the trap.
Matchup compile_bear_hunt(Fighter hunter, TrapLevel trap, const Rules& rules);

// The same mean without the rounds, for searches. Nobody dies in a hunt, so a march's points are a sum over its lines
// of a rate times the root of the count. Like strength's fights, this leaves out the published rules' rounding and
// fatigue. Of the army only the kinds of troops matter. `own` has the lines that march, since some skills need theirs.
ByClass<double> bear_rates(const SideMeans& skills, const Army& army, const Panel& bonus, TrapLevel trap, LineSet own);
double bear_points(const ByClass<double>& rates, const ByClass<double>& troops);
// The best shares of a march when no class runs out: each in proportion to the square of its rate.
ByClass<double> best_bear_shares(const ByClass<double>& rates);

}  // namespace shardwise
