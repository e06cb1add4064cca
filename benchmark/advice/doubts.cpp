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

// Tests following the advice in accounts that may be the true one.
class AdviceTest {
 public:
  AdviceTest(Scorer& scorer, const Build& advised)
      : start_(scorer.holdings()), advised_(advised), lineups_(scorer.best_lineups(advised)) {
    Forecast forecast(scorer, advised, lineups_);
    for (const RecipientGroup& group : forecast.problem().groups) {
      for (const std::size_t i : group.members) in_play_.add(forecast.hero(i));
    }
    for (const ScoredLineup& best : lineups_) in_play_.add(best.lineup);
    already_ = regret_in(forecast, advised, {}).regret;
  }

  // Whether a rule could bear on the heroes whom the shards may go to, or on those beside them.
  bool concerns(Switch which) const {
    const std::vector<HeroId> heroes = heroes_concerned(which);
    return heroes.empty() || std::ranges::any_of(heroes, [&](HeroId hero) { return in_play_.contains(hero); });
  }

  Doubt operator()(Doubt doubt, Scorer scorer) const {
    Build carried(scorer.holdings());
    for (const Hero& hero : heroes()) {
      if (advised_[hero.id] > start_[hero.id]) carried.set(hero.id, std::max(carried[hero.id], advised_[hero.id]));
    }
    if (is_about_a_bystander(doubt, scorer, carried)) return doubt;
    Forecast forecast(scorer, carried, lineups_);
    doubt = regret_in(forecast, carried, std::move(doubt));
    doubt.changes_advice = !doubt.instead.empty() && doubt.regret >= already_ + kWorthCaring;
    return doubt;
  }

 private:
  // One hero's value, when that hero would lead nowhere even with it and at five stars.
  bool is_about_a_bystander(const Doubt& doubt, Scorer& scorer, const Build& build) const {
    if (!doubt.assumption || doubt.assumption->fields.size() != 1) return false;
    const FieldId field = doubt.assumption->fields.front();
    if (field.kind != FieldKind::OwnWidget || in_play_.contains(field.hero)) return false;
    LeaderTable table(scorer, hero_of(field.hero).troop_class, lineups_, build,
                      build.with(field.hero, Build::kNotRecruited));
    return !table.add_rising(scorer, field.hero, StarStep::kMax, {});
  }

  Doubt regret_in(Forecast& forecast, const Build& carried, Doubt doubt) const {
    const SpendingProblem& problem = forecast.problem();
    const std::vector<ScheduledStep> today = forecast.steps_to(carried);
    const Course best = course_of(problem, best_schedule(problem, {.width = kWidth}));
    const Course followed = course_of(problem, {today});
    doubt.cut = favoured_today(forecast, followed, best);
    doubt.instead = favoured_today(forecast, best, followed);
    // More for a hero whom the advice raises anyway is the same advice.
    if (doubt.cut.empty()) std::erase_if(doubt.instead, [&](HeroId hero) { return advised_[hero] > start_[hero]; });
    if (const auto later = best.first_later(); later && doubt.instead.empty() && !doubt.cut.empty()) {
      doubt.instead = {forecast.hero(later->recipient)};
      doubt.keeps = true;
    }
    if (doubt.instead.empty()) return doubt;

    // Advice to keep shards is followed only if they are kept.
    ScheduleLimits limits{.today = today, .width = kWidth};
    if (followed.total_today() < best.total_today()) limits.passed_over = best.funded_today();
    const double score = forecast.mean_of(forecast.daily_scores(best.schedule));
    doubt.regret = std::max(Percent{}, gain_between(best_course(forecast, limits).score, score));
    return doubt;
  }

  Build start_;
  Build advised_;
  BestLineups lineups_;
  Lineup in_play_;
  Percent already_;  // what the advice gives up in the account as it is taken to be
};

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
  const AdviceTest test(scorer, advised);
  const std::vector<Variant> variants = variants_of(account, scorer.options().rules);
  std::vector<Doubt> results(variants.size());
  parallel_for(variants.size(), [&](std::size_t i) {
    progress.throw_if_stopped();
    const Variant& variant = variants[i];
    PlanOptions options = scorer.options();
    options.rules = variant.rules;
    const Doubt& doubt = variant.doubt;
    results[i] = doubt.mechanic && !test.concerns(*doubt.mechanic)
                     ? doubt
                     : test(doubt, doubt.assumption ? scorer.for_account(variant.holdings) : Scorer(account, options));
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
