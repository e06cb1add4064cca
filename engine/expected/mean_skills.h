#pragma once

#include "engine/battle/side_skills.h"

// What one side's skills are worth on average. These are means of multipliers, never multipliers of mean percentages.
// Nothing here allocates.
namespace shardwise {

// In place of a round number: the long-run mean over the cycle of the side's periodic skills.
inline constexpr int kSteady = 0;

// How many plain hits each line lands on each enemy line in a round: [striker][target]. Targeting is in it, so it is 0
// for a dead striker and for a target out of reach.
using Offence = ByPair<HitFactors>;
// The share of a hit that gets through: [enemy striker][own target].
using Guard = ByPair<HitFactors>;

// The chance that a line's attack passes the enemy's front line for their archers.
double bypass_chance(const SideSkills& side, TroopClass striker);

// Neither set of lines may be empty. The enemy's matter through their front line and their archers and, under a splash,
// all; the side's own through marks (Terror, Evil Eye) and through skills that an attack sets off for everyone.
Offence mean_offence(const SideSkills& side, LineSet own, LineSet enemy, int round = kSteady);
Guard mean_guard(const SideSkills& side, LineSet own, LineSet enemy, int round = kSteady);
// Whether a skill weakens the enemy line that an attack hit. Only then does the guard depend on the enemy's lines.
bool curses_its_targets(const SideSkills& side);

// Joins one side's offence with the other's guard and the `stat_rates` between them. For one round this is the exact
// mean, since the sides roll apart. Steady halves miss that periodic skills of opposite sides may fall in step.
inline ByPair<double> kill_rates(const ByPair<double>& stats, const Offence& offence, const Guard& guard) {
  ByPair<double> rates;
  for (const TroopClass striker : kEvery<TroopClass>) {
    for (const TroopClass target : kEvery<TroopClass>) {
      const HitFactors& dealt = offence[striker][target];
      const HitFactors& taken = guard[striker][target];
      rates[striker][target] = stats[striker][target] * (dealt.normal * taken.normal + dealt.extra * taken.extra);
    }
  }
  return rates;
}

// For logs: one family's mean factor on a normal hit, from the skills of the side that the family belongs to. For the
// two dividing families it is the divisor that has the mean's effect.
double mean_family(const SideSkills& side, Family family, LineSet own, LineSet enemy, TroopClass striker,
                   TroopClass target, int round);

// For logs: how many hits of any size each line lands on each enemy line in a round.
Offence mean_hit_counts(const SideSkills& side, LineSet own, LineSet enemy, int round);
// For logs: how often a skill fires in a round, given the enemy's `mean_hit_counts`.
double mean_triggers(const ActiveSkill& skill, LineSet own, const Offence& incoming, int round);

// The chance that a skill fires when it may. Under pity that is 1 / the mean wait.
double mean_chance(const ActiveSkill& skill);

// Mean rates repeat: after `lead_in` rounds, every `length` rounds.
struct Cycle {
  int lead_in = 0;
  int length = 1;

  int phases() const { return lead_in + length; }
  // The earliest round that has the same rates.
  int first_like(int round) const { return round <= lead_in ? round : lead_in + 1 + (round - lead_in - 1) % length; }
};

Cycle cycle_of(const SideSkills& side, Cycle joined_with = {});

}  // namespace shardwise
