#pragma once

#include <optional>

#include "benchmark/roadmap.h"

namespace shardwise {

// The case for or against one hero, within the same advice as the account's roadmap gives.
struct Explanation {
  Roadmap roadmap;  // at Depth::Advice
  HeroAdvice hero;
  ByScenario<Crossover> crossovers;        // in today's account
  ByScenario<Crossover> crossovers_after;  // once today's advice is followed
  std::optional<Recruit> recruit;
  std::optional<RankedHero> today;  // none while not owned, or excluded
};

Explanation explain(const Account& account, const PlanOptions& options, HeroId hero, Progress& progress);

}  // namespace shardwise
