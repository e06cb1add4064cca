#pragma once

#include <algorithm>
#include <cmath>

#include "game/lines.h"

// Expected mode sends a fifth of each cavalry attack to the archers. When a whole hit is large beside their line, that
// kills them too surely: rolled, they live through the rounds without an ambush, and the last hit is partly overkill.
// So the mean rate is slowed by how far one hit passes a share of the line. Smaller hits keep their exact mean.
namespace shardwise {

// Both are fitted to Monte Carlo, not to recorded battles, and on other matchups than the tests use.
inline constexpr double kHarmlessBite = 0.125;
inline constexpr double kSlowingPerBite = 0.6;

// The share of the archers that one ambush kills, for each unit of mean kill rate. The counts are the starting ones.
template <class Number>
Number bite_per_rate(const ByClass<Number>& own, const ByClass<Number>& enemy, double rounds_per_ambush) {
  using std::max, std::sqrt;
  return sqrt(own[TroopClass::Cavalry]) * Number(rounds_per_ambush) / max(enemy[TroopClass::Archer], Number(1));
}

// The cavalry's kill rate on archers who stand behind another line.
template <class Number>
Number less_overkill(const Number& rate, const Number& bite_per_rate) {
  using std::max;
  return rate / (Number(1) + Number(kSlowingPerBite) * max(rate * bite_per_rate - Number(kHarmlessBite), Number(0)));
}

inline bool archers_are_covered(LineSet lines) {
  return lines.has(TroopClass::Infantry) || lines.has(TroopClass::Cavalry);
}

}  // namespace shardwise
