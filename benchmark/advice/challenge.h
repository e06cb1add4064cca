#pragma once

#include <vector>

#include "benchmark/plan/prices.h"
#include "benchmark/roadmap.h"
#include "benchmark/strength/contenders.h"

namespace shardwise {

// What more stars would do for one hero, all other heroes staying as they are.
struct Challenge {
  HeroId hero{};
  ByScenario<Crossover> crossovers;
  std::optional<StarStep> first_gain;  // the first step that makes the account stronger
  Cost first_gain_cost;
  Percent first_gain_size;
};

// Of every hero seen. `prices` are those of the account at the stars in question, and `ranking` is its own.
std::vector<Challenge> challenges(Scorer& scorer, const Prices& prices, const Ranking& ranking);

// "leads in rallies; overtakes Zoe at 4 stars in defence"
std::string crossover_summary(const ByScenario<Crossover>& crossovers);

}  // namespace shardwise
