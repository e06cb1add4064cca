#pragma once

#include <optional>
#include <vector>

#include "benchmark/advice/forecast.h"

namespace shardwise {

// A schedule, with its exact scores.
struct Course {
  Schedule schedule;
  std::vector<double> daily_scores;
  double score = 0;                 // their weighted mean
  std::vector<Shards> spent_today;  // by recipient

  Shards total_today() const;
  std::vector<ScheduledStep> steps_today() const;
  // Those who get shards today, the one who gets most first.
  std::vector<std::size_t> funded_today() const;
  std::optional<ScheduledStep> first_later() const;
};

// Without the scores.
Course course_of(const SpendingProblem& problem, Schedule schedule);
Course best_course(Forecast& forecast, const ScheduleLimits& limits);

// Fewer shards than this are small change.
Shards worth_naming(const SpendingProblem& problem);
// Those who get more today in one course than in the other, when that comes to more than small change.
std::vector<HeroId> favoured_today(const Forecast& forecast, const Course& one, const Course& other);

struct CourseChoice {
  Course advised;
  Course spending;               // begins with the plan that is strongest today
  std::optional<Course> saving;  // the best of those that keep more than it does
  std::optional<CloseCall> close_call;
};

// The best course or, among those that are about as good, the one that spends least today.
CourseChoice choose_course(Forecast& forecast, const Build& plan);

}  // namespace shardwise
