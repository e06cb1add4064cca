#pragma once

#include "engine/battle/damage.h"
#include "engine/expected/mean_skills.h"

namespace shardwise {

// Troops by side and line. A Number is a double, or a vector with a fight in each lane.
template <class Number>
using Counts = BySide<ByClass<Number>>;

// The deaths that each side deals for each unit of `strike_power`: [side][striker][target].
using KillRates = BySide<ByPair<double>>;

KillRates scaled(KillRates rates, double factor);

// Who strikes whom.
struct Blow {
  Side side;
  TroopClass striker;
  TroopClass target;
};

// How long a fight lasts, and what each side does in it.
struct Terms {
  int round_limit = kRoundLimit;
  BySide<bool> strikes{{true, true}};
  // A side that loses no troops is a fixed target: what would have killed them is the fight's score.
  BySide<bool> loses_troops{{true, true}};
};

// A battle, compiled: all that a round needs, in flat tables. It refers to nothing but the catalogue.
struct Matchup {
  RuleSet rule_set = RuleSet::Observed;
  Counts<double> troops;
  BySide<ByPair<double>> stats;  // the `stat_rates` of each side striking the other
  BySide<SideSkills> skills;
  Terms terms;

  // The root of the smaller starting army.
  double army_scale() const;
  // Mean deaths for each unit of `strike_power` x `army_scale`, with targeting: [striker][target]. It depends on the
  // counts only through which lines are alive, and on the round only through `cycle().first_like(round)`.
  ByPair<double> mean_rates(Side striker, const BySide<LineSet>& alive, int round = kSteady) const;
  // Both sides' mean deaths for each unit of `strike_power`.
  KillRates scaled_rates(const BySide<LineSet>& alive, int round) const;
  // For `AmbushedArchers`. It is 0 without Ambusher, and under the published rules, which take the plain mean.
  BySide<double> ambush_chances() const;
  // Whether a line that was brought, or a hero, has a chance skill.
  bool has_luck() const;
  Cycle cycle() const { return cycle_of(skills[Side::Attacker], cycle_of(skills[Side::Defender])); }
};

// Each side needs a squad, and at most one leader of a class.
Matchup compile(const Battle& battle, const Rules& rules, const Terms& terms = {});

inline double total_of(const ByClass<double>& troops) {
  const auto& [infantry, cavalry, archers] = troops.values;
  return infantry + cavalry + archers;
}

LineSet lines_of(const ByClass<double>& troops);
inline BySide<LineSet> living_lines(const Counts<double>& troops) {
  return {{lines_of(troops[Side::Attacker]), lines_of(troops[Side::Defender])}};
}

}  // namespace shardwise
