#pragma once

#include <span>

#include "engine/battle/outcome.h"
#include "search/result.h"

namespace shardwise {

// One fight from the player's side, small enough to keep by the million.
struct SearchTrial {
  SearchTrial(const Outcome& outcome, Side own);

  double margin() const { return own_survivors - enemy_survivors; }

  std::int32_t own_survivors;
  std::int32_t enemy_survivors;
  bool won;  // a defence that is not beaten has won
};

// Sums over trials, in the order in which they decide. More is better.
struct Score {
  std::int64_t wins = 0;
  std::int64_t own_survivors = 0;
  std::int64_t less_enemy_survivors = 0;
  auto operator<=>(const Score&) const = default;
};

Score score_of(std::span<const SearchTrial> trials);
// There must be a trial.
Showing showing_of(std::span<const SearchTrial> trials, const Battle& battle, Side own, Percent safe_share);

}  // namespace shardwise
