#pragma once

#include <algorithm>
#include <cmath>

#include "engine/battle/rules.h"
#include "game/lines.h"

// The damage formula. A Number is a double, or a vector with a fight in each lane, whose functions are found by
// argument-dependent lookup.
namespace shardwise {

inline constexpr int kRoundLimit = 1500;  // of a battle between players
// What is left of a troop by rounding error alone is not a troop.
inline constexpr double kDust = 1e-12;
inline constexpr double kFatiguePerRound = 1e-4;

// What vectors do lane by lane, for one fight.
inline bool any(bool flag) { return flag; }
inline double only_where(bool flag, double value) { return flag ? value : 0; }
inline double select(bool flag, double yes, double no) { return flag ? yes : no; }

// A partly dead troop still fights, and is reported as alive.
template <class Number>
Number whole_troops(const Number& count) {
  using std::ceil;
  return ceil(count - Number(kDust));
}

// A line's share of the army factor. The other share, the root of the smaller starting army, is in the kill rates.
template <class Number>
Number strike_power(const Number& count) {
  using std::sqrt;
  return sqrt(whole_troops(count));
}

// Rounds count from 1. Only the published rules have fatigue.
template <class Number>
Number fatigue(const Number& round) {
  return Number(1 + kFatiguePerRound) - Number(kFatiguePerRound) * round;
}

// The deaths from one hit.
template <RuleSet Set, class Number>
Number deaths(const Number& power, const Number& kill_rate, const Number& round) {
  if constexpr (Set == RuleSet::Published) {
    return whole_troops(power * kill_rate * fatigue(round));
  } else {
    return power * kill_rate;
  }
}

template <class Number>
Number deaths(RuleSet set, const Number& power, const Number& kill_rate, int round) {
  return set == RuleSet::Observed ? deaths<RuleSet::Observed>(power, kill_rate, Number(round))
                                  : deaths<RuleSet::Published>(power, kill_rate, Number(round));
}

// What each line deals to each enemy line in a round of expected mode, before any overkill is lost. This and `take_off`
// are written out, so that vectors stay in registers.
template <RuleSet Set, class Number>
ByPair<Number> mean_hits(const ByClass<Number>& power, const ByPair<Number>& kill_rates, const Number& round) {
  const auto of = [&](TroopClass striker) {
    const auto on = [&](TroopClass target) { return deaths<Set>(power[striker], kill_rates[striker][target], round); };
    return ByClass<Number>{{on(TroopClass::Infantry), on(TroopClass::Cavalry), on(TroopClass::Archer)}};
  };
  return {{of(TroopClass::Infantry), of(TroopClass::Cavalry), of(TroopClass::Archer)}};
}

template <class Number>
void take_off(ByClass<Number>& lines, const ByPair<Number>& hits) {
  const auto of = [&](TroopClass target) {
    lines[target] = lines[target] - (hits[TroopClass::Infantry][target] + hits[TroopClass::Cavalry][target] +
                                     hits[TroopClass::Archer][target]);
  };
  of(TroopClass::Infantry);
  of(TroopClass::Cavalry);
  of(TroopClass::Archer);
}

}  // namespace shardwise
