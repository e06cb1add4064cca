#include "benchmark/advice/choice.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace shardwise {
namespace {

// Courses are about as good when they differ by less than this much score for each shard in hand: about a tenth of
// what a shard usually gains.
constexpr double kClosePerShard = 1e-5;
constexpr double kCloseAtMost = 0.01;
// The plan that is strongest today rests on no guess about the future, so it need not quite match the best.
constexpr double kShareOfCloseForPlan = 0.2;

double close_margin(const SpendingProblem& problem) {
  return std::min(kCloseAtMost, kClosePerShard * problem.in_hand.value);
}

bool keeps_more(const SpendingProblem& problem, const Course& one, const Course& than) {
  return one.total_today() + worth_naming(problem) <= than.total_today();
}

// Whom a course keeps shards for, when it keeps enough to speak of.
std::optional<std::size_t> kept_for(const SpendingProblem& problem, const Course& course) {
  const std::optional<ScheduledStep> next = course.first_later();
  if (!next || problem.in_hand - course.total_today() < worth_naming(problem)) return {};
  return next->recipient;
}

// The first of the courses is the plan's.
std::size_t pick(const Forecast& forecast, const std::vector<Course>& courses) {
  const SpendingProblem& problem = forecast.problem();
  const double margin = close_margin(problem);
  std::vector<double> scores{courses[0].score};
  for (const Course& course : std::span(courses).subspan(1)) {
    // Waiting for a hero who was not seen must win clearly.
    const std::optional<std::size_t> awaited = kept_for(problem, course);
    scores.push_back(course.score - (awaited && forecast.is_unseen(*awaited) ? 2 * margin : 0));
  }
  const auto top = std::ranges::max_element(scores);
  std::size_t chosen = scores[0] >= *top - kShareOfCloseForPlan * margin ? 0 : top - scores.begin();
  for (std::size_t i = 0; i < courses.size(); ++i) {
    if (scores[i] >= *top - margin && keeps_more(problem, courses[i], courses[chosen])) chosen = i;
  }
  return chosen;
}

std::optional<CloseCall> close_call_with(const Forecast& forecast, const Course& advised, const Course& other) {
  const SpendingProblem& problem = forecast.problem();
  const double gap = std::abs(advised.score - other.score);
  if (gap > close_margin(problem)) return {};
  CloseCall call{.difference = gain_between(0, gap)};
  call.heroes = favoured_today(forecast, other, advised);
  if (!call.heroes.empty()) {
    call.kind = keeps_more(problem, advised, other) ? CloseCall::Kind::SpendNow : CloseCall::Kind::OtherHero;
    return call;
  }
  const std::optional<std::size_t> rival = kept_for(problem, other);
  const std::optional<ScheduledStep> next = advised.first_later();
  if (!rival || !next || rival == next->recipient) return {};
  call.kind = CloseCall::Kind::KeepForOther;
  call.heroes = {forecast.hero(*rival)};
  return call;
}

}  // namespace

Shards Course::total_today() const { return std::accumulate(spent_today.begin(), spent_today.end(), Shards{}); }

std::vector<ScheduledStep> Course::steps_today() const {
  return {schedule.steps.begin(), std::ranges::upper_bound(schedule.steps, 0, {}, &ScheduledStep::day)};
}

std::vector<std::size_t> Course::funded_today() const {
  std::vector<std::size_t> funded;
  for (std::size_t i = 0; i < spent_today.size(); ++i) {
    if (spent_today[i].value > 0) funded.push_back(i);
  }
  std::ranges::stable_sort(funded, std::greater{}, [&](std::size_t i) { return spent_today[i]; });
  return funded;
}

std::optional<ScheduledStep> Course::first_later() const {
  const auto later = std::ranges::upper_bound(schedule.steps, 0, {}, &ScheduledStep::day);
  return later == schedule.steps.end() ? std::nullopt : std::optional(*later);
}

Course course_of(const SpendingProblem& problem, Schedule schedule) {
  Course course{.schedule = std::move(schedule), .spent_today = std::vector<Shards>(problem.recipients.size())};
  for (const ScheduledStep& bought : course.steps_today()) {
    course.spent_today[bought.recipient] = problem.recipients[bought.recipient].costs[bought.step];
  }
  return course;
}

Course best_course(Forecast& forecast, const ScheduleLimits& limits) {
  Course course = course_of(forecast.problem(), best_schedule(forecast.problem(), limits));
  course.daily_scores = forecast.daily_scores(course.schedule);
  course.score = forecast.mean_of(course.daily_scores);
  return course;
}

Shards worth_naming(const SpendingProblem& problem) { return {std::max(40, problem.in_hand.value / 5)}; }

std::vector<HeroId> favoured_today(const Forecast& forecast, const Course& one, const Course& other) {
  std::vector<HeroId> heroes;
  Shards more;
  for (const std::size_t i : one.funded_today()) {
    if (one.spent_today[i] <= other.spent_today[i]) continue;
    heroes.push_back(forecast.hero(i));
    more += one.spent_today[i] - other.spent_today[i];
  }
  return more >= worth_naming(forecast.problem()) ? heroes : std::vector<HeroId>{};
}

CourseChoice choose_course(Forecast& forecast, const Build& plan) {
  forecast.fight_all_if_few();
  const SpendingProblem& problem = forecast.problem();
  std::vector<Course> courses{best_course(forecast, {.today = forecast.steps_to(plan)})};
  if (courses[0].total_today().value > 0) courses.push_back(best_course(forecast, {}));

  // The search finds the best course. Its rivals are the best that wait, and the best without each hero it names.
  if (courses.back().total_today() >= worth_naming(problem)) {
    ScheduleLimits waiting;
    for (std::size_t i = 0; i < problem.recipients.size(); ++i) {
      if (!forecast.recruitment(i)) waiting.passed_over.push_back(i);
    }
    if (waiting.passed_over.size() < problem.recipients.size()) courses.push_back(best_course(forecast, waiting));
  }
  const Course leading = courses[pick(forecast, courses)];
  if (leading.total_today() >= worth_naming(problem)) {
    courses.push_back(best_course(forecast, {.passed_over = {leading.funded_today().front()}}));
  }
  if (const std::optional<std::size_t> hero = kept_for(problem, leading)) {
    courses.push_back(best_course(forecast, {.today = leading.steps_today(), .passed_over = {*hero}}));
  }

  CourseChoice choice{.advised = courses[pick(forecast, courses)], .spending = courses[0]};
  choice.close_call = close_call_with(forecast, choice.advised, choice.spending);
  std::ranges::stable_sort(courses, std::greater{}, &Course::score);
  for (const Course& other : courses) {
    if (!choice.saving && keeps_more(problem, other, choice.spending)) choice.saving = other;
    if (!choice.close_call) choice.close_call = close_call_with(forecast, choice.advised, other);
  }
  return choice;
}

}  // namespace shardwise
