// Over seeded accounts: what the schedule search gives up by its width, what the advice gains over spending for today,
// and how often it keeps shards or is a close call. The argument is the number of accounts.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "benchmark/advice/choice.h"
#include "benchmark/plan/optimiser.h"
#include "tests/benchmark/seeded_accounts.h"

int main(int count, char** arguments) {
  using namespace shardwise;
  constexpr std::size_t kFourTimesAsWide = 4 * ScheduleLimits::kUsualWidth;
  const int accounts = count > 1 ? static_cast<int>(std::strtol(arguments[1], nullptr, 10)) : 200;
  int narrower = 0;
  int keeps = 0;
  int close = 0;
  double most_given_up = 0;
  double all_given_up = 0;
  double lead = 0;
  for (int seed = 1; seed <= accounts; ++seed) {
    const Account account = test::dated_account(seed);
    Scorer scorer(account, {});
    const Build plan = best_build(scorer, Prices(account, {}), {kFullEffort}).build;
    Forecast forecast(scorer, plan, scorer.best_lineups(plan));
    const double usual = best_schedule(forecast.problem()).gain;
    const double given_up = best_schedule(forecast.problem(), {.width = kFourTimesAsWide}).gain - usual;
    all_given_up += std::max(0.0, given_up);
    narrower += given_up > kSameScore ? 1 : 0;
    most_given_up = std::max(most_given_up, given_up);
    const CourseChoice choice = choose_course(forecast, plan);
    keeps += choice.advised.total_today() + worth_naming(forecast.problem()) <= choice.spending.total_today() ? 1 : 0;
    close += choice.close_call ? 1 : 0;
    lead += choice.advised.score - choice.spending.score;
  }
  fmt::print("{} accounts\nbehind a search four times as wide: {}, by {:.3f}% at most and {:.3f}% on average\n",
             accounts, narrower, gain_between(0, most_given_up).points,
             gain_between(0, all_given_up / accounts).points);
  fmt::print("keep shards that today's plan spends: {}\nclose calls: {}\nmean lead over spending for today: {:.2f}%\n",
             keeps, close, gain_between(0, lead / accounts).points);
}
