#include "benchmark/advice/schedule.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <numeric>

#include "benchmark/advice/choice.h"
#include "tests/benchmark/seeded_accounts.h"

namespace shardwise {
namespace {

using Steps = std::vector<int>;
using DayScore = std::function<double(const Steps&, int day)>;

// Every way to buy any stars on any days, with none of the search's reasoning: the best weighted mean score.
double best_by_enumeration(const SpendingProblem& problem, const DayScore& score) {
  const auto arrived_by = [&](int day) { return problem.in_hand.value + problem.monthly_income.value * day / 30; };
  std::vector<std::pair<Steps, int>> builds{{{}, 0}};  // with their costs; each follows those below it
  for (const Recipient& hero : problem.recipients) {
    std::vector<std::pair<Steps, int>> longer;
    for (const auto& [steps, cost] : builds) {
      for (int step = hero.step; step <= 30 && cost + hero.costs[step].value <= arrived_by(problem.days - 1); ++step) {
        longer.emplace_back(steps, cost + hero.costs[step].value).first.push_back(step);
      }
    }
    builds = std::move(longer);
  }
  std::map<Steps, std::size_t> places;
  std::vector<std::vector<std::size_t>> below(builds.size());
  std::vector<int> first_day(builds.size());
  for (std::size_t i = 0; i < builds.size(); ++i) {
    places[builds[i].first] = i;
    for (std::size_t hero = 0; hero < problem.recipients.size(); ++hero) {
      Steps lower = builds[i].first;
      if (lower[hero]-- == problem.recipients[hero].step) continue;
      below[i].push_back(places.at(lower));
      first_day[i] = std::max(first_day[i], problem.recipients[hero].first_day);
    }
  }
  std::vector<double> best(builds.size(), -std::numeric_limits<double>::infinity());  // ending the day at each build
  std::vector<double> scores(builds.size());
  best[0] = 0;
  for (int day = 0; day < problem.days; ++day) {
    const bool scores_change = std::ranges::contains(problem.period_starts, day);
    const double weight = (2.0 * (problem.days - day) - 1) / (problem.days * problem.days);
    for (std::size_t i = 0; i < builds.size(); ++i) {
      if (first_day[i] > day) continue;
      if (scores_change) scores[i] = score(builds[i].first, day);
      if (builds[i].second > arrived_by(day)) continue;
      for (const std::size_t lower : below[i]) best[i] = std::max(best[i], best[lower]);
    }
    for (std::size_t i = 0; i < builds.size(); ++i) best[i] += weight * scores[i];
  }
  return std::ranges::max(best);
}

// Three or four heroes a few steps from five stars. In each of two fights a class counts its best hero only.
SpendingProblem small_problem(std::uint64_t seed) {
  test::Draws draws(seed);
  SpendingProblem problem{.in_hand = {draws.between(0, 400)},
                          .monthly_income = {draws.one_in(6) ? 0 : draws.between(100, 900)},
                          .days = 24,
                          .period_starts = {0, draws.between(1, 8), draws.between(9, 18)},
                          .groups = std::vector<RecipientGroup>(2)};
  std::vector<std::array<std::array<double, 31>, 2>> worth(draws.between(3, 4));
  for (std::size_t i = 0; i < worth.size(); ++i) {
    Recipient& hero = problem.recipients.emplace_back(
        Recipient{.first_day = problem.period_starts[draws.between(0, 2)], .step = draws.between(26, 28)});
    for (auto& fight : worth[i]) fight[hero.step] = draws.between(0, 30) + hero.first_day;
    for (int step = hero.step + 1; step <= 30; ++step) {
      hero.costs[step] = hero.costs[step - 1] + Shards{draws.between(15, 120)};
      for (auto& fight : worth[i]) fight[step] = fight[step - 1] + draws.between(0, 12);
    }
    problem.groups[draws.between(0, 1)].members.push_back(i);
  }
  for (RecipientGroup& group : problem.groups) {
    group.change_days = problem.period_starts;
    group.score = [worth, members = group.members, heroes = problem.recipients, starts = problem.period_starts](
                      std::span<const int> steps, std::size_t period) {
      std::array<double, 2> best{20, 20};
      for (std::size_t i = 0; i < members.size(); ++i) {
        if (heroes[members[i]].first_day > starts[period]) continue;
        for (const int fight : {0, 1}) best[fight] = std::max(best[fight], worth[members[i]][fight][steps[i]]);
      }
      return best[0] + best[1];
    };
  }
  return problem;
}

double score_of(const SpendingProblem& problem, const Steps& steps, int day) {
  double sum = 0;
  for (const RecipientGroup& group : problem.groups) {
    Steps own;
    for (const std::size_t member : group.members) own.push_back(steps[member]);
    sum += group.score(own, problem.period_of(day));
  }
  return sum;
}

// Lives through a schedule day by day, and fails on a purchase that is not possible.
double lived_through(const SpendingProblem& problem, const Schedule& schedule) {
  Steps steps;
  for (const Recipient& hero : problem.recipients) steps.push_back(hero.step);
  int spent = 0;
  double mean = 0;
  for (int day = 0; day < problem.days; ++day) {
    for (const ScheduledStep& bought : schedule.steps) {
      if (bought.day != day) continue;
      const Recipient& hero = problem.recipients[bought.recipient];
      spent += (hero.costs[bought.step] - hero.costs[steps[bought.recipient]]).value;
      steps[bought.recipient] = bought.step;
      EXPECT_GE(day, hero.first_day);
      EXPECT_LE(spent * 30, problem.in_hand.value * 30 + problem.monthly_income.value * day);
    }
    mean += score_of(problem, steps, day) * (2.0 * (problem.days - day) - 1) / (problem.days * problem.days);
  }
  return mean;
}

TEST(Schedule, EqualsEnumerationOfEveryPurchaseOnEveryDay) {
  int waits = 0;
  for (int seed = 1; seed <= 300; ++seed) {
    const SpendingProblem problem = small_problem(seed);
    const Schedule schedule = best_schedule(problem);
    const double best =
        best_by_enumeration(problem, [&](const Steps& steps, int day) { return score_of(problem, steps, day); });
    ASSERT_NEAR(lived_through(problem, schedule), best, 1e-7) << "seed " << seed;
    ASSERT_NEAR(schedule.gain, best - lived_through(problem, {}), 1e-7) << "seed " << seed;
    const bool starts_later = !schedule.steps.empty() && schedule.steps.front().day > 0;
    waits += starts_later && problem.in_hand.value > 120 ? 1 : 0;
  }
  EXPECT_GT(waits, 30) << "too few cases in which waiting wins";
}

// Three heroes owned, one of the next generation to come, and few enough shards to try everything.
Account small_future(std::uint64_t seed) {
  test::Draws draws(seed);
  const int generation = draws.between(2, newest_generation() - 1);
  Account account = test::account_without_heroes(draws, generation);
  account.server_day = generations()[generation].first_day - draws.between(1, 60);
  account.general_shards[Rarity::Mythic] = {draws.between(200, 400)};
  account.monthly_income[Rarity::Mythic] = {draws.between(5, 15)};
  for (const Hero& hero : heroes()) {
    if (hero.generation == generation) {
      account.heroes[hero.id] = {.star_step = {draws.between(21, 27)}, .widget = {draws.between(0, 4)}};
    } else if (hero.id != generations()[generation].roulette_hero) {
      account.heroes[hero.id] = {.locked = true, .recruit_in = RecruitWait{}};
    }
  }
  return account;
}

TEST(Schedule, EqualsEnumerationWithRealFights) {
  for (int seed = 1; seed <= 30; ++seed) {
    const Account account = small_future(seed);
    Scorer scorer(account, {});
    Forecast forecast(scorer, Build(account), scorer.best_lineups(Build(account)));
    const SpendingProblem& problem = forecast.problem();
    ASSERT_EQ(problem.recipients.size(), 4);
    const double best = best_by_enumeration(problem, [&](const Steps& steps, int day) {
      Build build(account);
      for (std::size_t i = 0; i < steps.size(); ++i) {
        if (problem.recipients[i].first_day <= day) build.set(forecast.hero(i), steps[i]);
      }
      return forecast.score_on(day, build);
    });
    // Larger accounts rank by scores that change one leader at a time. This is what that gives up.
    EXPECT_NEAR(best_course(forecast, {}).score, best, 0.005) << "seed " << seed;
    forecast.fight_all_if_few();
    EXPECT_NEAR(best_course(forecast, {}).score, best, 1e-6) << "seed " << seed;
  }
}

}  // namespace
}  // namespace shardwise
