#include "benchmark/advice/outlook.h"

#include <fmt/core.h>

#include "benchmark/advice/schedule.h"
#include "benchmark/plan/steps.h"
#include "benchmark/strength/setup.h"
#include "benchmark/wording.h"

namespace shardwise {
namespace {

constexpr int kGenerationsAhead = 3;
// Saving rests on guesses about income and new heroes, so it is advised only when it wins clearly.
constexpr Percent kClearLead{1.5};

int days_of(int generation) {
  const std::size_t next = std::min<std::size_t>(generation, generations().size() - 1);
  return generations()[next].first_day - generations()[next - 1].first_day;
}

std::vector<Period> periods_of(const Holdings& holdings) {
  const int length = days_of(holdings.generation);
  const int days_gone = holdings.server_day - generations()[holdings.generation - 1].first_day;
  std::vector<Period> periods{{.generation = holdings.generation, .days = std::clamp(length - days_gone, 1, length)}};
  while (std::ssize(periods) <= kGenerationsAhead && periods.back().generation < newest_generation()) {
    const Period& last = periods.back();
    Period next{.generation = last.generation + 1,
                .starts_in_days = last.starts_in_days + last.days,
                .days = days_of(last.generation + 1),
                .mythic_income = income_over(holdings.monthly_income[Rarity::Mythic], last.days)};
    for (const Hero& hero : heroes()) {
      if (hero.generation == next.generation) next.newcomers.push_back({hero.id, channels_text(hero, next.generation)});
    }
    periods.push_back(std::move(next));
  }
  return periods;
}

Stage stage_of(const Turn& turn, const PlanOptions& options, double score_of_today) {
  const Prices prices(turn.purse, options);
  Stage stage{.purchases = purchases_of(prices, turn.bought.build),
              .mythic_saved = prices.budget()[Rarity::Mythic] - prices.general_cost(turn.bought.build)[Rarity::Mythic],
              .gain = gain_between(score_of_today, turn.bought.score)};
  stage.text = purchases_text(stage.purchases);
  return stage;
}

// The day from which the strength gained by saving stays ahead of the strength given up.
std::optional<int> payback_day(const std::vector<Period>& timeline) {
  std::optional<int> day;
  double balance = 0;
  for (const Period& period : timeline) {
    const double daily = std::log(to_factor(period.saving_lead).value);
    const double closing = balance + daily * period.days;
    if (closing <= 0) {
      day.reset();
    } else if (!day) {
      day = period.starts_in_days + static_cast<int>(std::ceil(-balance / daily));
    }
    balance = closing;
  }
  return day;
}

// The purchase that gets most of what was kept back.
std::string saved_for(const std::vector<Period>& timeline) {
  std::string text = "later";
  Shards most;
  for (const Period& period : timeline) {
    for (const Purchase& purchase : period.saving.purchases) {
      const auto& others = period.spending.purchases;
      const auto same = std::ranges::find(others, purchase.hero, &Purchase::hero);
      const Shards more = purchase.general_shards - (same == others.end() ? Shards{} : same->general_shards);
      if (more <= most || period.starts_in_days == 0 || hero_of(purchase.hero).rarity != Rarity::Mythic) continue;
      most = more;
      text = fmt::format("{} in generation {}", hero_of(purchase.hero).name, period.generation);
    }
  }
  return text;
}

void explain(Outlook& outlook) {
  const Period& last = outlook.timeline.back();
  outlook.headline = "Spend now";
  if (!outlook.can_save) {
    const bool waits = outlook.timeline.size() > 1 && outlook.timeline.front().spending.purchases.empty();
    if (waits) outlook.headline = "Nothing to buy yet";
    outlook.explanation = outlook.timeline.size() == 1
                              ? "No later generation's heroes are known, so there is nothing to save for."
                              : "The plan spends no general mythic shards, so there are none to keep back.";
    return;
  }
  const std::string kept = shards_text(outlook.mythic_kept, "mythic");
  const bool saves = outlook.recommendation == Recommendation::Save;
  if (saves) outlook.headline = fmt::format("Keep {} for {}", kept, saved_for(outlook.timeline));
  const std::string horizon = days_text(last.starts_in_days + last.days);
  const std::string average = percent_text({std::abs(outlook.average_lead.points)});
  outlook.explanation = fmt::format("{} costs {} of strength for the {} until generation {}. ",
                                    saves ? "Waiting" : "Keeping " + kept + " back", percent_text(outlook.cost_now),
                                    days_text(outlook.timeline[0].days), outlook.timeline[1].generation);
  if (!outlook.pays_back_in_days) {
    outlook.explanation +=
        fmt::format("It does not pay back within {}: on average you would be {} weaker.", horizon, average);
    return;
  }
  outlook.explanation += fmt::format(
      "It pays back after {}, and over {} you are {} stronger on average.{}", days_text(*outlook.pays_back_in_days),
      horizon, average, saves ? "" : " That is a toss-up, since your income and the new heroes' terms are estimates.");
}

std::vector<std::string> assumptions_of(const Holdings& holdings) {
  const NewcomerTerms terms = newcomer_terms(holdings.play_style);
  return {
      fmt::format("Your server is {} old, and generations arrive on the usual days, give or take ten.",
                  days_text(holdings.server_day)),
      fmt::format("You gain {} a month, and spend as each generation begins.",
                  shards_text(holdings.monthly_income[Rarity::Mythic], "general mythic")),
      fmt::format("Each new Hero Roulette hero comes with {} of their own. Other new heroes are recruited and raised "
                  "with general shards.",
                  shards_text(terms.roulette_shards)),
      fmt::format("New heroes have {}. Your bonuses, troops and other widgets stay as they are.",
                  terms.widget.value == 0 ? "no widget" : fmt::format("level {} widgets", terms.widget.value))};
}

}  // namespace

Outlook make_outlook(const Scorer& scorer, const Solution& plan) {
  const Holdings& holdings = scorer.holdings();
  Outlook outlook{.timeline = periods_of(holdings), .assumptions = assumptions_of(holdings)};
  Scheduler scheduler(scorer, outlook.timeline);
  const Schedule spending = scheduler.after(plan);
  Schedule saving = scheduler.saving(plan);
  outlook.can_save = !saving.turns.empty();
  if (!outlook.can_save) saving = spending;

  const Build today(holdings);
  for (std::size_t i = 0; i < outlook.timeline.size(); ++i) {
    const double score_of_today = Contenders(scheduler.scorer(i), today).score_at(today);
    Period& period = outlook.timeline[i];
    period.spending = stage_of(spending.turns[i], scorer.options(), score_of_today);
    period.saving = stage_of(saving.turns[i], scorer.options(), score_of_today);
    period.saving_lead = gain_between(spending.turns[i].bought.score, saving.turns[i].bought.score);
  }

  const Period& now = outlook.timeline.front();
  const int days = outlook.timeline.back().starts_in_days + outlook.timeline.back().days;
  outlook.mythic_kept = now.saving.mythic_saved - now.spending.mythic_saved;
  outlook.cost_now = {std::max(0.0, -now.saving_lead.points)};
  outlook.average_lead = gain_between(spending.score_days / days, saving.score_days / days);
  outlook.pays_back_in_days = payback_day(outlook.timeline);
  if (outlook.average_lead >= kClearLead) outlook.recommendation = Recommendation::Save;
  outlook.saving_plan = make_plan(scheduler.scorer(0), Prices(holdings, scorer.options()), saving.turns.front().bought);
  if (outlook.can_save) {
    outlook.saving_plan.proof = {.text = "The best of the ways of saving that were tried."};
  }
  explain(outlook);
  return outlook;
}

}  // namespace shardwise
