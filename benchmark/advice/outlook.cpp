#include "benchmark/advice/outlook.h"

#include <algorithm>
#include <numeric>

#include "benchmark/plan/steps.h"

namespace shardwise {
namespace {

// Reads a course as purchases, from where today's account stands.
class Purchases {
 public:
  Purchases(Forecast& forecast, const Holdings& today, double score_today)
      : forecast_(forecast), today_(today), score_today_(score_today) {}

  // One hero's steps make one purchase as long as no other's come between, today has its own, and so has each
  // generation.
  std::vector<Purchase> of(const Course& course) const {
    std::vector<Purchase> purchases;
    const std::vector<ScheduledStep>& steps = course.schedule.steps;
    for (auto first = steps.begin(); first != steps.end();) {
      const auto end = std::find_if(first, steps.end(), [&](const ScheduledStep& step) {
        return step.recipient != first->recipient || (step.day == 0) != (first->day == 0) ||
               generation_after(today_, step.day) != generation_after(today_, first->day);
      });
      purchases.push_back(between(course, first, end));
      first = end;
    }
    return purchases;
  }

  // The first purchase after today, as far as it goes on its first day.
  std::optional<Purchase> next(const Course& course) const {
    const std::vector<ScheduledStep>& steps = course.schedule.steps;
    const auto first = std::ranges::upper_bound(steps, 0, {}, &ScheduledStep::day);
    if (first == steps.end()) return {};
    return between(course, first, std::find_if(first, steps.end(), [&](const ScheduledStep& step) {
                     return step.recipient != first->recipient || step.day != first->day;
                   }));
  }

  Stage stage(const Course& course, const Period& period) const {
    const int last_day = period.starts_in_days + period.days - 1;
    Stage stage{.mythic_saved = forecast_.problem().shards_by(last_day),
                .gain = gain_between(score_today_, course.daily_scores[last_day])};
    for (const Purchase& purchase : of(course)) {
      if (purchase.first_day > last_day) break;
      stage.mythic_saved -= purchase.general_shards;
      if (purchase.first_day >= period.starts_in_days) stage.purchases.push_back(purchase);
    }
    return stage;
  }

 private:
  using Place = std::vector<ScheduledStep>::const_iterator;

  Purchase between(const Course& course, Place first, Place end) const {
    const ScheduledStep& last = *(end - 1);
    const HeroId hero = forecast_.hero(last.recipient);
    const Recipient& recipient = forecast_.problem().recipients[last.recipient];
    int from = Build(today_)[hero];
    bool is_first = true;
    for (auto earlier = course.schedule.steps.begin(); earlier != first; ++earlier) {
      if (earlier->recipient != last.recipient) continue;
      from = earlier->step;
      is_first = false;
    }
    Purchase purchase{.hero = hero,
                      .from = {std::max(0, from)},
                      .to = {last.step},
                      .first_day = first->day,
                      .last_day = last.day,
                      .total_gain = gain_between(score_today_, course.daily_scores[last.day])};
    purchase.general_shards = recipient.costs[last.step] - recipient.costs[purchase.from.value];
    const Shards recruiting = from == Build::kNotRecruited ? hero_of(hero).unlock_cost : Shards{};
    purchase.own_shards = recruiting + shard_cost(purchase.from, purchase.to) - purchase.general_shards;
    if (!is_first) return purchase;
    purchase.recruitment = forecast_.recruitment(last.recipient);
    const Build after = forecast_.build_on(last.day, course.schedule);
    purchase.widget = forecast_.widget_for(hero, after.with(hero, from), after);
    return purchase;
  }

  Forecast& forecast_;
  const Holdings& today_;
  double score_today_;
};

std::vector<Period> periods_of(const Holdings& holdings, const SpendingProblem& problem) {
  std::vector<Period> periods;
  const int last = std::min({holdings.generation + Forecast::kGenerationsAhead, newest_generation(),
                             generation_after(holdings, Forecast::kDays - 1)});
  for (int generation = holdings.generation; generation <= std::max(last, holdings.generation); ++generation) {
    const int start = days_until(holdings, generation);
    const int end = generation < last ? days_until(holdings, generation + 1) : Forecast::kDays;
    Period& period =
        periods.emplace_back(Period{.generation = generation, .starts_in_days = start, .days = end - start});
    period.mythic_income = problem.shards_by(end - 1) - problem.shards_by(std::max(0, start - 1));
    for (const Hero& hero : heroes()) {
      if (hero.generation == generation && start > 0) period.newcomers.push_back(recruitment_of(holdings, hero.id));
    }
  }
  return periods;
}

// The day from which the strength gained stays ahead of the strength given up.
std::optional<int> payback_day(const std::vector<double>& daily_leads) {
  std::optional<int> day;
  double balance = 0;
  for (std::size_t i = 0; i < daily_leads.size(); ++i) {
    balance += daily_leads[i];
    if (balance <= 0) {
      day.reset();
    } else if (!day) {
      day = static_cast<int>(i) + 1;
    }
  }
  return day;
}

Outlook outlook_of(const Holdings& holdings, const Forecast& forecast, const Purchases& purchases,
                   const Course& spending, const Course& other) {
  Outlook outlook{.can_save = &other != &spending,
                  .mythic_kept = std::max(Shards{}, spending.total_today() - other.total_today()),
                  .average_lead = gain_between(spending.score, other.score),
                  .timeline = periods_of(holdings, forecast.problem()),
                  .days = Forecast::kDays,
                  .server_day = holdings.server_day,
                  .monthly_income = holdings.monthly_income[Rarity::Mythic],
                  .usual_widget = usual_widget(holdings),
                  .widget_days = days_for_a_widget(holdings.play_style)};
  std::vector<double> leads(Forecast::kDays);
  std::ranges::transform(other.daily_scores, spending.daily_scores, leads.begin(), std::minus{});
  outlook.cost_now = {std::max(0.0, -gain_between(0, leads[0]).points)};
  outlook.pays_back_in_days = payback_day(leads);
  for (Period& period : outlook.timeline) {
    period.spending = purchases.stage(spending, period);
    period.saving = purchases.stage(other, period);
    const auto first = leads.begin() + period.starts_in_days;
    period.saving_lead = gain_between(0, std::accumulate(first, first + period.days, 0.0) / period.days);
  }
  return outlook;
}

// A course settles only general mythic shards. The rest go wherever they then do most.
Solution best_within(Scorer& scorer, const Prices& prices, const Forecast& forecast, const Course& course) {
  Build ceiling = prices.highest_at_any_budget();
  const Build today = forecast.build_on(0, course.schedule);
  for (std::size_t i = 0; i < course.spent_today.size(); ++i) {
    if (!forecast.recruitment(i)) ceiling.set(forecast.hero(i), today[forecast.hero(i)]);
  }
  return best_build(scorer, prices, {.effort = kFullEffort, .ceiling = ceiling});
}

}  // namespace

Decision decide(Scorer& scorer, const Solution& solution, const Plan& plan) {
  const Holdings& holdings = scorer.holdings();
  const Prices prices(holdings, scorer.options());
  Forecast forecast(scorer, solution.build, scorer.best_lineups(solution.build));
  const CourseChoice choice = choose_course(forecast, solution.build);
  const bool follows_plan = choice.advised.spent_today == choice.spending.spent_today;
  const Build build = follows_plan ? solution.build : best_within(scorer, prices, forecast, choice.advised).build;

  const Purchases purchases(forecast, holdings, scorer.score(prices.start()));
  Advice advice{.plan = follows_plan ? plan : make_plan(scorer, prices, build),
                .stops = stops_after(scorer, prices, build),
                .next = purchases.next(choice.advised),
                .purchases = purchases.of(choice.advised),
                .close_call = choice.close_call};
  advice.kept = advice.plan.unspent[Rarity::Mythic];
  if (const std::optional<Purchase>& next = advice.next) {
    const Build after = forecast.build_on(next->first_day, choice.advised.schedule);
    const int day = next->widget ? Forecast::kDays - 1 : next->first_day;  // by which the widget has come
    advice.next_gain =
        gain_between(forecast.score_on(day, after.with(next->hero, build[next->hero])), forecast.score_on(day, after));
  }

  const Course& spending = follows_plan ? choice.advised : choice.spending;
  const Course& other = !follows_plan ? choice.advised : choice.saving ? *choice.saving : spending;
  Outlook outlook = outlook_of(holdings, forecast, purchases, spending, other);
  if (!follows_plan) outlook.recommendation = Recommendation::Save;
  return {std::move(advice), std::move(outlook), build};
}

}  // namespace shardwise
