#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "benchmark/strength/scorer.h"

namespace shardwise {

inline bool is_same_march(const ScoredLineup& a, const ScoredLineup& b) {
  return a.lineup == b.lineup && a.split == b.split;
}

// Scores variants of one account that differ in their bonuses, gear, widgets or troops. Choosing lineups takes many
// times longer than fighting them, so a variant is scored by the best of those that were chosen for any other.
class Gauge {
 public:
  Gauge(const Holdings& holdings, const PlanOptions& options);

  // Fights every lineup of a variant whose widgets differ. It becomes the base.
  void rebase(const Holdings& holdings);
  // The true score of a variant of the base whose bonuses, gear or troops differ. Its lineups are remembered.
  double choose_lineups(const Holdings& holdings);
  // Those that were chosen last, and whether a hero leads one of them.
  const BestLineups& lineups() const { return last_; }
  bool leads(HeroId hero) const;

  std::vector<double> scores(std::size_t count, const std::function<Holdings(std::size_t)>& variant) const;
  // What so many more points of each figure would gain.
  Panel gains_of_points(const Holdings& holdings, Percent points) const;
  // The figures with the leaders in them, averaged over the lineups that were chosen last.
  Panel usual_panel(const Holdings& holdings) const;

 private:
  // The scenarios that count, and in which the player's own bonuses do.
  std::vector<Scenario> led_scenarios() const;

  Scorer scorer_;  // of the base
  BestLineups of_base_;
  BestLineups last_;
  ByScenario<std::vector<ScoredLineup>> known_;
};

}  // namespace shardwise
