#pragma once

#include <optional>
#include <vector>

#include "account/account.h"
#include "benchmark/plan_options.h"
#include "engine/battle/fighter.h"
#include "engine/rolled/trial_summary.h"

// Bear Hunt advice. Points are Speculative, so every choice is also given as a gain over a usual one.
namespace shardwise {

struct BearOptions {
  PlanOptions plan;                     // of which the weights do not matter
  std::optional<Troops> joining_limit;  // the most that the alliance lets a member send to another's rally
};

struct BearMarch {
  std::vector<HeroId> heroes;  // the own rally's leaders, or the first hero of a march that joins, if it has one
  ByClass<Troops> troops;
  double points = 0;
};

// Heroes with the same first skill, and how many of a rally's four places they should fill.
struct JoinerWish {
  std::vector<HeroId> heroes;
  int places = 0;
};

struct HeroGain {
  HeroId hero{};
  Percent gain;
};

struct SplitGain {
  Split split;
  Percent gain;  // of the best split over this one
};

// What a player's typed result says of the points.
struct PointsScale {
  std::int64_t typed = 0;
  double predicted = 0;

  double factor() const { return static_cast<double>(typed) / predicted; }
  // Further out than the rival readings and the unmodelled bonuses could put it.
  bool is_suspect() const { return factor() > 5 || factor() < 0.2; }
};

struct BearPlan {
  TrapLevel trap;
  int marches_allowed = 0;
  std::vector<BearMarch> marches;  // the own rally first
  Interval likely_points;          // of the own rally, from the 5th to the 95th percentile
  double total_points = 0;
  std::optional<PointsScale> scale;  // every figure of points already has it

  std::vector<Joiner> joiners;          // of the own rally, from those whom captains usually ask for
  std::vector<JoinerWish> wishes;       // the same, with their stand-ins
  Split members_split;                  // the best in the own rally for someone with troops to spare
  std::optional<Troops> members_limit;  // so that a full rally fits its capacity

  // Comparisons.
  std::vector<SplitGain> over_usual_splits;  // for a full march
  HeroGain over_one_kind;                    // of the joiners, over four of the most wanted hero
  std::vector<HeroGain> runners_up;          // the next best leader of each class; these are losses
  std::vector<HeroGain> fourth_joiners;      // every released hero whose first skill fights, best first
  std::vector<JoinerWish> rarer_joiners;     // a better four, when any released hero may be asked for
  Percent rarer_joiners_gain;
  std::vector<HeroId> also_good;         // other first heroes who add nearly as much as those wished for
  std::vector<HeroId> seldom_asked_for;  // first heroes of the marches whom captains do not usually ask for
  std::vector<HeroId> below_top_level;   // first heroes whose skill a level 5 one would push out
  std::vector<TroopClass> run_out;       // more of these would raise the points
  Percent over_even_shares;              // of the division, over giving every march the same troops
};

// False when the player has typed 0 for every class.
bool has_troops(const Holdings& holdings);
// The account must have troops.
BearPlan plan_bear_hunt(const Account& account, const BearOptions& options);

// One march, as it is given.
struct BearScore {
  TrapLevel trap;
  ByClass<Troops> troops;
  double points = 0;
  Interval likely_points;
  ByClass<Troops> best_troops;  // as many, of the classes that it has
  Percent best_gain;
};

BearScore score_bear_march(const Fighter& hunter, TrapLevel trap, const Rules& rules);

}  // namespace shardwise
