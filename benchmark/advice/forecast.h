#pragma once

#include <optional>
#include <vector>

#include "benchmark/advice/advice.h"
#include "benchmark/advice/leader_table.h"
#include "benchmark/advice/schedule.h"
#include "benchmark/strength/scorer.h"

namespace shardwise {

// One account's months ahead: whom its general mythic shards can go to, from when, and what that is worth. All fights
// are against today's opponents.
class Forecast {
 public:
  static constexpr int kDays = 360;
  static constexpr int kGenerationsAhead = 3;

  // `plan` gives the stars of the heroes who take no general mythic shards. Others are tried in its `lineups`.
  Forecast(const Scorer& scorer, const Build& plan, const BestLineups& lineups);
  // The problem's scores refer to this object.
  Forecast(const Forecast&) = delete;
  Forecast& operator=(const Forecast&) = delete;

  // Its scores are those of one change of leader at a time, which makes them quick and close, but not exact.
  const SpendingProblem& problem() const { return problem_; }
  // Makes them those of real fights, where the shards can reach few enough builds to fight them all.
  void fight_all_if_few();
  HeroId hero(std::size_t recipient) const { return prospects_[recipient].hero; }
  // None for a hero who can take shards today.
  const std::optional<Recruitment>& recruitment(std::size_t recipient) const {
    return prospects_[recipient].recruitment;
  }
  // Released, and only taken to be locked.
  bool is_unseen(std::size_t recipient) const;

  // The general mythic shards of a build, as purchases of today.
  std::vector<ScheduledStep> steps_to(const Build& build) const;
  Build build_on(int day, const Schedule& schedule) const;

  // These are from real fights, with every lineup chosen anew.
  double score_on(int day, const Build& build);
  std::vector<double> daily_scores(const Schedule& schedule);
  double mean_of(const std::vector<double>& daily_scores) const;

  // For a hero who is raised from `before` to `after`.
  std::optional<WidgetRaise> widget_for(HeroId hero, const Build& before, const Build& after);

 private:
  struct Prospect {
    HeroId hero{};
    std::optional<Recruitment> recruitment;
  };

  void add_group(TroopClass line, LeaderTable table);
  double fought_score(Scorer& scorer, const Build& build, bool with_widgets) const;

  Holdings today_;
  int widget_day_;
  Scorer before_widgets_;
  Scorer with_widgets_;
  Build start_;  // the plan, without its general mythic shards
  std::vector<Prospect> prospects_;
  std::vector<LeaderTable> tables_;  // by class
  SpendingProblem problem_;
};

}  // namespace shardwise
