#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "benchmark/scenario.h"
#include "game/heroes.h"

namespace shardwise {

// The leaders of a march or, for joining, the first heroes of all the marches that join.
class Lineup {
 public:
  static Lineup of(const std::vector<HeroId>& members);

  void add(HeroId hero) { bits_ |= bit_of(hero); }
  void add(const Lineup& other) { bits_ |= other.bits_; }
  bool contains(HeroId hero) const { return (bits_ & bit_of(hero)) != 0; }
  bool contains(const Lineup& other) const { return (other.bits_ & ~bits_) == 0; }
  // In class order.
  std::vector<HeroId> members() const;
  std::optional<HeroId> leader_of(TroopClass line) const;
  auto operator<=>(const Lineup&) const = default;

 private:
  static std::uint64_t bit_of(HeroId hero) { return std::uint64_t{1} << static_cast<unsigned>(hero); }

  std::uint64_t bits_ = 0;
};

// A score is the logarithm of a strength, so that a weighted geometric mean is a weighted sum.
inline constexpr double kNoScore = -std::numeric_limits<double>::infinity();
// Scores this close are equal: rounding moves one by a few tenths of it.
inline constexpr double kSameScore = 2e-6;

inline Percent gain_between(double from_score, double to_score) { return {100 * std::expm1(to_score - from_score)}; }

struct ScoredLineup {
  Lineup lineup;
  double score = kNoScore;
  Split split;  // the best of the formations that players use
};

using BestLineups = ByScenario<ScoredLineup>;

// An account's score. A scenario without weight needs no lineup.
double weighted_score(const BestLineups& best, const Weights& weights);

}  // namespace shardwise
