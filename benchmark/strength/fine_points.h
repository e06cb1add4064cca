#pragma once

#include <optional>

#include "benchmark/ranking.h"
#include "benchmark/strength/opposition.h"

// What a lineup could gain by departing from what players usually do. Neither counts in its strength.

namespace shardwise {

// `strength` is that at the formation.
BestSplit best_split(const Opposition::Contest& contest, const Split& formation, double strength);

// Four of the heroes whose first skill is always on, when they do clearly better than the side's own joiners.
std::optional<BetterJoiners> better_joiners(const Opposition& opposition, Scenario scenario, const Fighter& side,
                                            const Split& split, int generation);

}  // namespace shardwise
