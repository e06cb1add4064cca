#pragma once

#include <functional>

#include "benchmark/strength/scorer.h"

namespace shardwise {

using BestLineups = ByScenario<ScoredLineup>;

// The lineups that may be best, each with a ceiling on its score. Stars never weaken a lineup, so a score at some
// build is a ceiling at every lower one, and the best lineup there is found by fighting only those whose ceilings
// are high enough.
class Contenders {
 public:
  using Filter = std::function<bool(Scenario, const Lineup&)>;

  // For builds that are nowhere above `top`.
  Contenders(Scorer& scorer, const Build& top, const Filter& filter = {});

  // The best lineups at a build, which becomes the new top. A scenario with no lineup left gives kNoScore.
  BestLineups lower_to(const Build& build);
  // The same, leaving the top where it is.
  BestLineups best_at(const Build& build) const { return Contenders(*this).lower_to(build); }
  double score_at(const Build& build) const { return scorer_->weighted(best_at(build)); }

  // Forgets the lineups that cannot reach a score. The best one of the scenario always stays.
  void drop_below(Scenario scenario, double score);
  void drop_below(const BestLineups& floor);
  bool may_field(HeroId hero) const;

 private:
  Scorer* scorer_;
  ByScenario<std::vector<ScoredLineup>> lists_;  // by falling ceiling
};

}  // namespace shardwise
