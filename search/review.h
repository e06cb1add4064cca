#pragma once

#include <optional>
#include <vector>

#include "search/assessment.h"
#include "support/progress.h"

// One fight that is known in part, as from a report: what we predict, beside what happened and what would have been
// better.
namespace shardwise {

// The fight's buffs, beside those that its panels hold.
struct FightBuffs {
  SideBuffs own;
  SideBuffs enemy;
  bool operator==(const FightBuffs&) const = default;
};

struct PossibleFights {
  Side own = Side::Attacker;
  // The one to show: the likeliest, with only the joiners who are known. Where no leader of either side is known,
  // neither has any, so that no guess favours one.
  Battle shown;
  bool without_heroes = false;
  int generation = 1;             // the newest whose heroes may be in it
  std::vector<Battle> plausible;  // only `shown`, if all is known
};

// Neither side may have a fact to ask for.
PossibleFights possible_fights(const KnownFight& fight, Side own, const FightBuffs& buffs, const Rules& rules);

// The game's report against our fights.
struct Hindsight {
  bool won = false;
  Losses losses;
  Interval likely_own_losses;  // in 9 fights of 10
  Interval likely_enemy_losses;
  double share_no_better = 0;  // of our fights, those that went this badly for the player or worse
  double share_no_worse = 0;
};

struct Review {
  FightOdds odds;
  std::optional<Hindsight> hindsight;
  RankedLineup best_split;  // of the same troops under the same heroes
  bool is_improvement = false;
};

Review review(const PossibleFights& fights, const std::optional<KnownFight::Survivors>& reported, const Rules& rules,
              const TrialPlan& plan, Progress& progress);

// The search for the player's split alone.
SearchRequest split_search(const PossibleFights& fights, const Rules& rules, const TrialPlan& plan);

}  // namespace shardwise
