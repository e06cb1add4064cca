#pragma once

#include <optional>
#include <string>
#include <vector>

#include "account/account.h"
#include "benchmark/plan_options.h"

namespace shardwise {

// A strength is the size of the dummy army, in troops, that a lineup just beats.

// The best lineup that contains one hero, in one scenario.
struct HeroScore {
  double strength = 0;
  Percent of_best;              // 100 for a hero of the best lineup
  std::vector<HeroId> leaders;  // that lineup
  bool fielded = false;         // in the scenario's best lineup
};

struct RankedHero {
  HeroId hero{};
  StarStep star_step;
  double strength = 0;  // the weighted geometric mean of the row
  Percent of_best;      // against the account's strength
  ByScenario<HeroScore> scenarios;
};

struct BestSplit {
  Split split;
  double strength = 0;
  Percent gain;  // over the scenario's own formation
};

struct ScenarioResult {
  Percent weight;
  double strength = 0;
  // In class order, without the classes that have no hero. For joining, the one hero to join with.
  std::vector<HeroId> leaders;
  std::vector<HeroId> joiners;          // the generation's usual ones
  std::vector<HeroId> captain;          // joining only: the usual captain's leaders in an attack
  Split split;                          // the scenario's formation, at which strength is measured
  std::optional<BestSplit> best_split;  // none for joining, where the captain decides
};

struct Ranking {
  double strength = 0;  // the weighted geometric mean over the scenarios
  ByScenario<ScenarioResult> scenarios;
  std::vector<RankedHero> heroes;  // those owned and not excluded, best first: the hero-by-scenario table
};

// Throws InputError when the options contradict each other or the account.
Ranking rank_heroes(const Holdings& holdings, const PlanOptions& options = {});

// A typical account of a generation that owns every released hero at the same stars, for a tier list.
Account typical_account(int generation, StarStep stars);

}  // namespace shardwise
