#pragma once

#include <vector>

#include "benchmark/roadmap.h"
#include "benchmark/strength/scorer.h"

namespace shardwise {

// These take a roadmap that has its advice and its rankings, and that account's scorer.
HeroAdvice verdict_on(Scorer& scorer, const Roadmap& roadmap, HeroId hero);
std::vector<HeroAdvice> verdicts_on_all(Scorer& scorer, const Roadmap& roadmap);

// In the account with these stars. `scorer` is that of the account before any were bought.
ByScenario<Crossover> crossovers_of(Scorer& scorer, const Build& build, HeroId hero);

}  // namespace shardwise
