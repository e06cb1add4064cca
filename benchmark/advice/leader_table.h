#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "benchmark/strength/scorer.h"

namespace shardwise {

// What each hero of one class is worth at each step: the scores of given lineups with that hero in the class's place,
// and the gain as a joiner. It compares heroes in nanoseconds, and is close but not exact, since heroes' skills
// combine.
class LeaderTable {
 public:
  // `lineups` are the best at `build`. Everyone of the class who is recruited in `start` is entered at that step.
  LeaderTable(Scorer& scorer, TroopClass line, const BestLineups& lineups, const Build& build, const Build& start);

  // Enters a hero at every step from `first_step` on, with `widget` as the level that comes later. False, and nothing
  // is entered, when the hero would gain nothing even at five stars.
  bool add_rising(Scorer& scorer, HeroId hero, int first_step, WidgetLevel widget);

  // The class's weighted part of the account's score. `steps` are those of the rising heroes, in the order entered, and
  // below 0 for one who is not recruited.
  double score(std::span<const int> steps, bool with_widgets) const;
  // Those who come so near the best at a build that other partners could put them first.
  std::vector<std::optional<HeroId>> near_the_best(Scenario scenario, const Build& build, bool with_widgets) const;

 private:
  using Scores = ByScenario<double>;
  using ScoresByStep = std::array<Scores, StarStep::kMax + 1>;

  struct Settled {
    std::optional<HeroId> hero;
    Scores scores;
  };
  struct Rising {
    HeroId hero{};
    ScoresByStep now;
    ScoresByStep with_widget;
    std::array<double, StarStep::kMax + 1> joining{};
  };

  bool may_lead(const PlanOptions& options, HeroId hero) const;
  double score_with(Scorer& scorer, Scenario scenario, std::optional<HeroId> leader, const Build& build) const;
  ScoresByStep scores_by_step(Scorer& scorer, HeroId hero, int first_step) const;

  TroopClass line_;
  Weights weights_;
  std::vector<Scenario> led_;  // those with a weight
  ByScenario<Lineup> partners_;
  Build build_;
  Build start_;
  std::vector<Settled> settled_;
  Scores floor_;  // the best of those
  std::vector<Rising> rising_;
};

}  // namespace shardwise
