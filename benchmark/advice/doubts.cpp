#include "benchmark/advice/doubts.h"

#include <algorithm>
#include <tuple>

#include "account/assumptions.h"
#include "benchmark/advice/choice.h"
#include "game/mechanics.h"
#include "support/parallel.h"

namespace shardwise {
namespace {

// A course that is better by less, beyond what the advice gives up already, is no reason to doubt it.
constexpr Percent kWorthCaring{0.5};
// Dozens of variants are tried, each on a guess: their courses need to be good, not the best.
constexpr std::size_t kWidth = 3;

struct Variant {
  Doubt doubt;
  Holdings holdings;
  Rules rules;
};

std::vector<Variant> variants_of(const Account& account, const Rules& rules) {
  std::vector<Variant> variants;
  for (const Assumption& assumption : account.assumptions) {
    // Shards that may be in hand are asked for outright.
    if (assumption.id.kind == AssumptionKind::OneValue && assumption.id.field.kind == FieldKind::GeneralShards)
      continue;
    for (const End end : kEvery<End>) {
      if (assumption.ends[end].changes.empty()) continue;
      const Account changed = at_end(account, assumption, end);
      variants.push_back({{.assumption = assumption, .end = end}, static_cast<const Holdings&>(changed), rules});
    }
  }
  const Holdings& holdings = account;
  for (const Switch which : kEvery<Switch>) {
    if (!mechanic_of(which).in_doubt()) continue;
    Rules flipped = rules;
    flipped.switches[which] = !rules.has(which);
    variants.push_back({{.mechanic = which}, holdings, flipped});
  }
  Rules other = rules;
  other.set = rules.set == RuleSet::Observed ? RuleSet::Published : RuleSet::Observed;
  variants.push_back({{.rule_set = other.set}, holdings, other});
  return variants;
}

// Following the advice in an account that may be otherwise, against the best that could be done there.
Doubt tested(Doubt doubt, const Scorer& scorer, const Build& start, const Build& advised, const BestLineups& lineups) {
  Build carried(scorer.holdings());
  for (const Hero& hero : heroes()) {
    if (advised[hero.id] > start[hero.id]) carried.set(hero.id, std::max(carried[hero.id], advised[hero.id]));
  }
  Forecast forecast(scorer, carried, lineups);
  const std::vector<ScheduledStep> today = forecast.steps_to(carried);
  const Course best = best_course(forecast, {.width = kWidth});
  Course followed{.spent_today = std::vector<Shards>(best.spent_today.size())};
  for (const ScheduledStep& step : today) {
    followed.spent_today[step.recipient] = forecast.problem().recipients[step.recipient].costs[step.step];
  }
  if (!differ_today(forecast, best, followed)) return doubt;

  for (const std::size_t i : best.funded_today()) {
    if (best.spent_today[i] > followed.spent_today[i]) doubt.instead.push_back(forecast.hero(i));
  }
  if (const auto later = best.first_later(); later && doubt.instead.empty()) {
    doubt.instead = {forecast.hero(later->recipient)};
    doubt.keeps = true;
  }
  // Advice to keep shards is followed only if they are kept.
  ScheduleLimits limits{.today = today, .width = kWidth};
  if (followed.total_today() < best.total_today()) limits.passed_over = best.funded_today();
  doubt.regret = gain_between(best_course(forecast, limits).score, best.score);
  return doubt;
}

// An assumption about many heroes is asked of the one whom the answer turns on.
void name_the_hero(Doubt& doubt, const Build& start, const Build& advised) {
  if (!doubt.assumption) return;
  const std::vector<HeroId>& concerned = doubt.assumption->heroes;
  auto hero = std::ranges::find_first_of(concerned, doubt.instead);
  if (hero == concerned.end())
    hero = std::ranges::find_if(concerned, [&](HeroId id) { return advised[id] > start[id]; });
  if (hero != concerned.end()) doubt.assumption = narrowed_to(*doubt.assumption, *hero);
}

}  // namespace

std::vector<Doubt> test_doubts(const Account& account, Scorer& scorer, const Build& advised, const Progress& progress) {
  if (account.general_shards[Rarity::Mythic].value == 0) return {};
  const Build start(account);
  const BestLineups lineups = scorer.best_lineups(advised);
  const Percent already = std::max(Percent{}, tested({}, scorer, start, advised, lineups).regret);
  const std::vector<Variant> variants = variants_of(account, scorer.options().rules);
  std::vector<Doubt> results(variants.size());
  parallel_for(variants.size(), [&](std::size_t i) {
    progress.throw_if_stopped();
    const Variant& variant = variants[i];
    PlanOptions options = scorer.options();
    options.rules = variant.rules;
    Doubt& doubt = results[i] = tested(
        variant.doubt, variant.doubt.assumption ? scorer.for_account(variant.holdings) : Scorer(account, options),
        start, advised, lineups);
    doubt.regret = std::max(Percent{}, doubt.regret);
    doubt.changes_advice = !doubt.instead.empty() && doubt.regret >= already + kWorthCaring;
  });
  std::ranges::stable_sort(results, std::greater{},
                           [](const Doubt& each) { return std::tuple(each.changes_advice, each.regret); });

  std::vector<Doubt> doubts;
  for (Doubt& doubt : results) {
    const auto is_other_end = [&](const Doubt& each) {
      return each.assumption && doubt.assumption && each.assumption->id == doubt.assumption->id;
    };
    if (std::ranges::any_of(doubts, is_other_end)) continue;
    doubts.push_back(std::move(doubt));
  }
  for (Doubt& doubt : doubts) name_the_hero(doubt, start, advised);
  return doubts;
}

}  // namespace shardwise
