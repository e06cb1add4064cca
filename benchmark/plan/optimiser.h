#pragma once

#include <cstdint>
#include <optional>

#include "benchmark/plan/prices.h"
#include "benchmark/strength/contenders.h"

namespace shardwise {

// How far a search goes. Work is counted in nodes and formations fought, never in time, so that the answer is the same
// on every machine.
struct Effort {
  double tolerance = 0;       // a plan better by less than this score need not be found
  std::int64_t max_work = 0;  // after which the bound is reported as it stands
};

// For the plan itself.
inline constexpr Effort kFullEffort{.max_work = 1'000'000};

struct SearchLimits {
  Effort effort;
  std::optional<Build> to_beat;    // a plan that is kept unless a better one is found; it must be affordable
  std::optional<Build> ceiling;    // no hero goes above it
  std::optional<HeroId> fielding;  // only plans that field this hero need be examined
  Shortlist shortlist;             // only these lineups are; it must keep the best ones of today
  std::optional<Lineup> leaders;   // only these heroes lead; the bound still covers all, and so is loose
  std::optional<Weights> weights;  // in place of the scorer's
};

struct Solution {
  Build build;  // with no step that buys nothing
  double score = 0;
  double bound = 0;  // no affordable build scores more
  std::int64_t nodes = 0;
  double score_to_beat = 0;  // of the plan that the search began with

  // Finding the plan, pruning and trimming may each give away one kSameScore.
  bool proven() const { return bound <= score + 3 * kSameScore; }
};

// The strongest build within the shards, by branch and bound over every hero's final step.
Solution best_build(Scorer& scorer, const Prices& prices, const SearchLimits& limits);

}  // namespace shardwise
