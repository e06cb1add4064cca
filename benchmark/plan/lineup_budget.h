#pragma once

#include <optional>
#include <vector>

#include "benchmark/plan/box.h"
#include "benchmark/strength/scorer.h"

namespace shardwise {

// What one lineup can become when all the shards go to its three leaders. The plan's own bound gives all the shards to
// each hero, which rules out little where many heroes are far from five stars.
class LineupBudget {
 public:
  LineupBudget(Scorer& scorer, const Prices& prices, const Box& root) : scorer_(scorer), prices_(prices), root_(root) {}

  struct Reached {
    Build build;
    double score = 0;
  };
  // An affordable build of the root at which the lineup scores at least this much, if there is one.
  std::optional<Reached> reach(Scenario scenario, const Candidate& candidate, double score);

 private:
  std::optional<Reached> reach_in(Box box, const BoxCutter& cutter, Scenario scenario, Candidate candidate,
                                  double score);

  Scorer& scorer_;
  const Prices& prices_;
  const Box& root_;
};

}  // namespace shardwise
