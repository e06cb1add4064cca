#pragma once

#include <vector>

#include "benchmark/ranking.h"
#include "benchmark/strength/scorer.h"

namespace shardwise {

// Fights every lineup of the build.
Ranking rank_heroes(Scorer& scorer, const Build& build);

// The scenarios whose best lineup contains the hero.
std::vector<Scenario> fielded_in(const Ranking& ranking, HeroId hero);

}  // namespace shardwise
