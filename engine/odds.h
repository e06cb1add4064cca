#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "game/units.h"

namespace shardwise {

inline constexpr int kMaxAttempts = 1'000'000;

// One roll: `passing` ways out of `ways`.
struct Chance {
  double passing = 0;
  double ways = 1;
};

// "25%", "2/3", a six-sided die's "4+", "always" or "never". Throws InputError with the cause.
Chance parse_chance(std::string_view text);

struct Odds {
  double chance = 0;                 // that one attempt passes every roll
  double mean = 0;                   // successes
  std::vector<double> distribution;  // of 0 to `attempts` successes
  std::vector<double> at_least;      // of that many or more

  // The most successes that are reached in at least this share of cases.
  int safe(Percent share) const;
};

// Each attempt succeeds if it passes all the rolls of the chain.
Odds odds_of(int attempts, std::span<const Chance> chain);

}  // namespace shardwise
