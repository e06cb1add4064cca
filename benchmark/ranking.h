#pragma once

#include <optional>
#include <vector>

#include "account/account.h"
#include "benchmark/plan_options.h"

namespace shardwise {

// A strength is the size, in troops, of the generation's usual opponents that a lineup just beats. In Bear Hunt it is
// the size of the usual captain's rally that would score the same.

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

// The best split to 1%. It is fitted to the usual opponents, so strength stays at the formation.
struct BestSplit {
  Split split;
  double strength = 0;
  Percent gain;  // over the formation
};

// Joiners whom the engine prefers to the usual ones, for the best lineup.
struct BetterJoiners {
  enum class Why {
    DifferentBonuses,  // bonuses of one kind add up, and different kinds multiply
    DefenceInAttack,   // against another player, taking less damage counts as much as dealing more
    AttackInDefence,
  };
  std::vector<HeroId> joiners;
  Percent gain;
  Why why = Why::DifferentBonuses;
};
constexpr auto enum_names(BetterJoiners::Why /*tag*/) {
  return names("different_bonuses", "defence_in_attack", "attack_in_defence");
}

struct ScenarioResult {
  Percent weight;
  double strength = 0;
  // In class order, without the classes that have no hero. For joining, the first heroes of the marches, best first.
  std::vector<HeroId> leaders;
  std::vector<HeroId> joiners;          // the generation's usual ones
  std::vector<HeroId> captain;          // joining only: the usual captain's leaders in an attack
  Split split;                          // the best of the formations that players use
  std::optional<BestSplit> best_split;  // none for joining, where the captain decides
  std::optional<BetterJoiners> better_joiners;
};

struct Ranking {
  int generation = 1;
  double strength = 0;  // the weighted geometric mean over the scenarios
  ByScenario<ScenarioResult> scenarios;
  int marches = 0;                    // that join at once
  std::vector<HeroId> joins_attacks;  // the first heroes of those marches whom captains ask for, best first
  std::vector<HeroId> joins_defences;
  std::vector<HeroId> joins_below_top;  // those of them whose first skill is not yet at level 5
  std::vector<RankedHero> heroes;       // those owned and not excluded, best first: the hero-by-scenario table
};

// Throws InputError when the options contradict each other or the account.
Ranking rank_heroes(const Holdings& holdings, const PlanOptions& options = {});

// A typical account of a generation that owns every released hero at the same stars, for a tier list.
Account typical_account(int generation, StarStep stars);

}  // namespace shardwise
