#include "benchmark/advice/verdicts.h"

#include <algorithm>
#include <set>

#include "benchmark/advice/alternatives.h"
#include "benchmark/plan/steps.h"
#include "benchmark/strength/rank.h"

namespace shardwise {
namespace {

// A gain is within reach of the shards left over and those of about three generations.
constexpr int kMonthsWithinReach = 9;

// The first step above `from` at which something holds, which then holds at every later one.
template <class Test>
std::optional<int> first_step_where(int from, Test holds) {
  if (from >= StarStep::kMax || !holds(StarStep::kMax)) return {};
  int high = StarStep::kMax;
  while (high - from > 1) {
    const int middle = (from + high + 1) / 2;
    (holds(middle) ? high : from) = middle;
  }
  return high;
}

Shards cost_from(const Build& build, HeroId hero, int step) {
  return (build.has(hero) ? Shards{} : hero_of(hero).unlock_cost) + shard_cost(build.star_step(hero), {step});
}

std::optional<FirstGain> first_gain_of(Scorer& scorer, const Holdings& holdings, HeroId hero) {
  const Build build(holdings);
  const double now = scorer.score(build);
  const Hero& who = hero_of(hero);
  const bool is_for_sale = build.has(hero) && who.takes_general_shards && who.generation <= holdings.generation;
  const Choice choice{.shortlist = is_for_sale ? nullptr : beside_the_fielded(scorer, hero, {build})};
  const auto score_at = [&](int step) { return scorer.weighted(scorer.best_lineups(build.with(hero, step), choice)); };
  const auto step = first_step_where(build[hero], [&](int each) { return score_at(each) > now + 2 * kSameScore; });
  if (!step) return {};
  const auto seen = holdings.heroes.find(hero);
  const Shards own = seen == holdings.heroes.end() ? Shards{} : seen->second.shards;
  return FirstGain{
      {*step}, std::max(Shards{}, cost_from(build, hero, *step) - own), gain_between(now, score_at(*step))};
}

std::vector<Scenario> counted_places(const Ranking& ranking, HeroId hero) {
  std::vector<Scenario> scenarios = fielded_in(ranking, hero);
  std::erase_if(scenarios, [&](Scenario each) { return ranking.scenarios[each].weight.points == 0; });
  return scenarios;
}

VerdictReason reason_on_the_bench(const HeroAdvice& verdict, const Holdings& after) {
  const Hero& hero = hero_of(verdict.hero);
  if (hero.generation > after.generation) return VerdictReason::Unreleased;
  if (!verdict.first_gain) return VerdictReason::Outclassed;
  if (verdict.locked) return VerdictReason::Locked;
  if (hero.passive) return VerdictReason::Passive;
  const int reach =
      after.general_shards[hero.rarity].value + after.monthly_income[hero.rarity].value * kMonthsWithinReach;
  if (verdict.first_gain->shards.value > (hero.takes_general_shards ? reach : 0)) return VerdictReason::OutOfReach;
  // The outlook has weighed every use of mythic shards, and gave this hero none.
  return hero.rarity == Rarity::Mythic ? VerdictReason::BetterUses : VerdictReason::WithinReach;
}

VerdictReason reason_for(const HeroAdvice& verdict, const Roadmap& roadmap, const Holdings& after) {
  const Advice& advice = roadmap.advice;
  const HeroId hero = verdict.hero;
  if (std::ranges::contains(advice.plan.steps, hero, &Step::hero)) return VerdictReason::BoughtToday;
  if (std::ranges::contains(roadmap.options.excluded, hero)) return VerdictReason::Excluded;
  if (advice.next && advice.next->hero == hero && advice.kept.value > 0) return VerdictReason::KeptFor;
  if (!verdict.fielded_in.empty()) return VerdictReason::Fielded;
  if (verdict.later) return VerdictReason::BoughtLater;
  if (advice.close_call && std::ranges::contains(advice.close_call->heroes, hero)) return VerdictReason::CloseRival;
  if (!counted_places(roadmap.before, hero).empty()) return VerdictReason::FieldedUntil;
  return reason_on_the_bench(verdict, after);
}

Verdict verdict_for(VerdictReason reason) {
  if (reason == VerdictReason::BoughtToday) return Verdict::Develop;
  return reason <= VerdictReason::WithinReach ? Verdict::Hold : Verdict::SetAside;
}

HeroAdvice verdict_after(Scorer& scorer, const Roadmap& roadmap, const Holdings& after, HeroId hero) {
  const Holdings& today = scorer.holdings();
  HeroAdvice verdict{.hero = hero,
                     .seen = today.heroes.contains(hero),
                     .locked = today.owned(hero) == nullptr,
                     .now = Build(today).star_step(hero),
                     .target = Build(after).star_step(hero),
                     .fielded_in = counted_places(roadmap.after, hero),
                     .first_gain = first_gain_of(scorer, after, hero)};
  if (after.owned(hero) == nullptr) verdict.recruitment = recruitment_of(today, hero);
  const std::vector<Purchase>& purchases = roadmap.advice.purchases;
  const auto later =
      std::ranges::find_if(purchases, [&](const Purchase& each) { return each.hero == hero && each.first_day > 0; });
  if (later != purchases.end()) verdict.later = *later;
  verdict.reason = reason_for(verdict, roadmap, after);
  verdict.verdict = verdict_for(verdict.reason);
  if (verdict.reason == VerdictReason::FieldedUntil) verdict.fielded_in = counted_places(roadmap.before, hero);
  return verdict;
}

}  // namespace

HeroAdvice verdict_on(Scorer& scorer, const Roadmap& roadmap, HeroId hero) {
  return verdict_after(scorer, roadmap, after_steps(scorer.holdings(), roadmap.advice.plan.steps), hero);
}

std::vector<HeroAdvice> verdicts_on_all(Scorer& scorer, const Roadmap& roadmap) {
  const Advice& advice = roadmap.advice;
  std::set<HeroId> named;
  for (const auto& [hero, seen] : scorer.holdings().heroes) named.insert(hero);
  if (advice.next) named.insert(advice.next->hero);
  if (advice.close_call) named.insert(advice.close_call->heroes.begin(), advice.close_call->heroes.end());

  const Holdings after = after_steps(scorer.holdings(), advice.plan.steps);
  std::vector<HeroAdvice> verdicts;
  verdicts.reserve(named.size());
  for (const HeroId hero : named) verdicts.push_back(verdict_after(scorer, roadmap, after, hero));
  const std::vector<RankedHero>& ranked = roadmap.after.heroes;
  std::ranges::stable_sort(verdicts, {}, [&](const HeroAdvice& each) {
    return std::pair{each.reason, std::ranges::find(ranked, each.hero, &RankedHero::hero) - ranked.begin()};
  });
  return verdicts;
}

ByScenario<Crossover> crossovers_of(Scorer& scorer, const Build& build, HeroId hero) {
  const BestLineups best = scorer.best_lineups(build);
  const Build top = build.with(hero, StarStep::kMax);
  ByScenario<Crossover> crossovers;
  for (const Scenario scenario : kEvery<Scenario>) {
    const auto lead_at = [&](int step) {
      const Build raised = build.with(hero, step);
      return scorer.best_lineups(raised, {.with = hero})[scenario].score -
             scorer.best_lineups(raised, {.without = hero})[scenario].score;
    };
    Crossover& crossover = crossovers[scenario];
    if (scenario != Scenario::Joining) {
      crossover.rival =
          scorer.best_lineups(build, {.without = hero})[scenario].lineup.leader_of(hero_of(hero).troop_class);
    }
    if (best[scenario].lineup.contains(hero)) {
      crossover.standing = Standing::Leads;
      crossover.gain_at_max = gain_between(best[scenario].score, scorer.best_lineups(top)[scenario].score);
      continue;
    }
    if (const double lead = lead_at(StarStep::kMax); std::isfinite(lead)) crossover.gain_at_max = gain_between(0, lead);
    if (const auto step = first_step_where(build[hero], [&](int each) { return lead_at(each) > kSameScore; })) {
      crossover.standing = Standing::Overtakes;
      crossover.step = {*step};
      crossover.shards = cost_from(build, hero, *step);
    }
  }
  return crossovers;
}

}  // namespace shardwise
