#pragma once

#include "engine/battle/damage.h"
#include "engine/battle/outcome.h"

namespace shardwise {

// A yes or no for each fight of a Number.
template <class Number>
using FlagsOf = decltype(Number() > Number());

template <class Number>
struct Ending {
  Counts<Number> survivors;  // whole troops
  Number rounds;
  Number score;
};

// The round loop of every mode. Both sides strike with the troops that they began the round with, and overkill is
// lost. A mode has
//   begin_round(round, troops, running)  where `running` marks the fights that are not over, and
//   strike(side, enemy)                  which takes that side's kills off the enemy's lines.
template <class Number, class Mode>
Ending<Number> fight_rounds(const Matchup& matchup, Mode& mode) {
  using std::min;
  const Counts<double>& start = matchup.troops;
  const Terms terms = matchup.terms;
  Counts<Number> troops;
  for (const Side side : kEvery<Side>) {
    for (const TroopClass line : kEvery<TroopClass>) troops[side][line] = Number(start[side][line]);
  }
  const auto left = [&](Side side) {
    const auto& [infantry, cavalry, archers] = troops[side].values;
    return infantry + cavalry + archers;
  };

  Number score(0);
  const auto score_and_restore = [&](Side side) {
    for (const TroopClass line : kEvery<TroopClass>) {
      score = score + (Number(start[side][line]) - troops[side][line]);
      troops[side][line] = Number(start[side][line]);
    }
  };

  Number rounds(0);
  for (int round = 1; round <= terms.round_limit; ++round) {
    const FlagsOf<Number> running = min(left(Side::Attacker), left(Side::Defender)) > Number(0);
    if (!any(running)) break;
    rounds = rounds + only_where(running, Number(1));
    mode.begin_round(round, troops, running);
    for (const Side side : kEvery<Side>) {
      if (terms.strikes[side]) mode.strike(side, troops[enemy_of(side)]);
      if (!terms.loses_troops[enemy_of(side)]) score_and_restore(enemy_of(side));
    }
    for (auto& lines : troops) {
      for (Number& count : lines) count = only_where(count > Number(kDust), count);
    }
  }
  for (auto& lines : troops) {
    for (Number& count : lines) count = only_where(count > Number(0), whole_troops(count));
  }
  return {troops, rounds, score};
}

inline Outcome outcome_of(const Ending<double>& ending) {
  return {ending.survivors, static_cast<int>(ending.rounds), ending.score};
}

}  // namespace shardwise
