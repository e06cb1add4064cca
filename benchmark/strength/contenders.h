#pragma once

#include <vector>

#include "benchmark/strength/scorer.h"

namespace shardwise {

// By falling ceiling, and among equals by precedence.
inline bool comes_before(const Candidate& a, const Candidate& b) {
  return a.ceiling != b.ceiling ? a.ceiling > b.ceiling : a.precedence < b.precedence;
}

// The lineups that may be best, each with a ceiling on its score. The best at a build is found by fighting only those
// whose ceilings are high enough.
class Contenders {
 public:
  // For builds that are nowhere above `top`. With a shortlist, no other lineup is ever fought.
  Contenders(Scorer& scorer, const Build& top, const Choice& choice = {});

  // The best lineups at a build, which becomes the new top. A scenario with no lineup left gives kNoScore.
  BestLineups lower_to(const Build& build) { return lower_to(build, build); }
  // Tries first to rule each lineup out at `rough`, a little above the build. That saves fights when many builds share
  // it.
  BestLineups lower_to(const Build& build, const Build& rough);
  // The same, leaving the top where it is.
  BestLineups best_at(const Build& build) const;
  double score_at(const Build& build) const { return scorer_->weighted(best_at(build)); }

  // Forgets the lineups that cannot reach a score. The best one of the scenario always stays.
  void drop_below(Scenario scenario, double score);
  void drop_below(const BestLineups& floor);
  void drop(Scenario scenario) { lists_[scenario].clear(); }
  // Those with the highest ceilings in each scenario.
  void keep_first(std::size_t count);
  // Everyone who leads in some lineup.
  Lineup leaders() const;

 private:
  Scorer* scorer_;
  Choice choice_;
  ByScenario<std::vector<Candidate>> lists_;  // in the order of `comes_before`; empty for joining
};

}  // namespace shardwise
