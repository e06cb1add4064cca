#include "benchmark/advice/schedule.h"

#include "benchmark/strength/setup.h"

namespace shardwise {
namespace {

// The shards kept back are tried in quarters now. In a generation to come, all are spent or all are kept.
constexpr int kSharesNow = 4;
// Some forty plans are compared, on incomes that are guesses: each needs to be good, not proven.
constexpr Effort kEffort{.tolerance = 0.004, .max_work = 5'000};

}  // namespace

Shards income_over(Shards monthly, int days) {
  return {static_cast<int>(std::min<std::int64_t>(Shards::kMax, std::int64_t{monthly.value} * days / kDaysPerMonth))};
}

Scheduler::Scheduler(const Scorer& scorer, std::vector<Period> periods)
    : periods_(std::move(periods)), scorers_{scorer} {
  for (std::size_t period = 1; period < periods_.size(); ++period) {
    scorers_.push_back(scorer.for_account(at_start_of(period, scorers_.back().holdings())));
  }
}

Holdings Scheduler::at_start_of(std::size_t period, Holdings before) const {
  before.generation = periods_[period].generation;
  for (const Rarity rarity : kEvery<Rarity>) {
    before.general_shards[rarity] += income_over(before.monthly_income[rarity], periods_[period - 1].days);
  }
  const NewcomerTerms terms = newcomer_terms(before.play_style);
  for (const Newcomer& newcomer : periods_[period].newcomers) {
    const bool in_roulette = generations()[before.generation - 1].roulette_hero == newcomer.hero;
    AccountHero& hero = before.heroes.try_emplace(newcomer.hero, AccountHero{.locked = true}).first->second;
    hero.widget = std::max(hero.widget, terms.widget);
    if (in_roulette) hero.shards += terms.roulette_shards;
  }
  return before;
}

// The best purchase with each of these rising numbers of mythic shards. Equal ones count once.
std::vector<Solution> Scheduler::choices(std::size_t period, Holdings purse, const std::vector<Shards>& budgets) {
  std::vector<Solution> found;
  for (const Shards budget : budgets) {
    purse.general_shards[Rarity::Mythic] = budget;
    const auto smaller = found.empty() ? std::nullopt : std::optional(found.back().build);
    Solution next = best_build(scorers_[period], Prices(purse, scorers_[period].options()), {kEffort, smaller});
    if (next.build != smaller) found.push_back(std::move(next));
  }
  return found;
}

Schedule Scheduler::best_from(std::size_t period, const Holdings& purse, const std::vector<Solution>& choices_now) {
  Schedule best;
  for (const Solution& choice : choices_now) {
    Schedule schedule{.score_days = 0};
    if (const std::size_t next = period + 1; next < periods_.size()) {
      const Holdings later = at_start_of(next, after_buying(purse, choice.build));
      std::vector budgets{later.general_shards[Rarity::Mythic]};
      if (next + 1 < periods_.size()) budgets.insert(budgets.begin(), Shards{});
      schedule = best_from(next, later, choices(next, later, budgets));
    }
    schedule.turns.insert(schedule.turns.begin(), {purse, choice});
    schedule.score_days += choice.score * periods_[period].days;
    if (schedule.score_days > best.score_days) best = std::move(schedule);
  }
  return best;
}

Schedule Scheduler::after(const Solution& first) { return best_from(0, scorers_[0].holdings(), {first}); }

Schedule Scheduler::saving(const Solution& plan) {
  const Holdings& now = scorers_[0].holdings();
  const Shards spent = Prices(now, scorers_[0].options()).general_cost(plan.build)[Rarity::Mythic];
  if (spent.value == 0 || periods_.size() == 1) return {};
  std::vector<Shards> budgets(kSharesNow);
  for (int share = 0; share < kSharesNow; ++share) budgets[share] = {spent.value * share / kSharesNow};
  return best_from(0, now, choices(0, now, budgets));
}

}  // namespace shardwise
