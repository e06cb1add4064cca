#include "benchmark/plan/steps.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "benchmark/plan/reasons.h"

namespace shardwise {
namespace {

struct Move {
  HeroId hero{};
  int to = 0;
  double rate = 0;  // gain per shard
};

// One hero's moves in a row are one step, unless the gain per shard falls below this share: a place to think of
// stopping.
constexpr double kSharpFall = 0.7;

// The move from `build` towards `goal` that gains most per shard. Each is judged whole, so a hero who gains nothing
// until some star is taken there in one move.
std::optional<Move> best_move(const Contenders& contenders, const Prices& prices, const Build& build,
                              const Build& goal) {
  const double now = contenders.score_at(build);
  std::optional<Move> best;
  for (const HeroId hero : prices.for_sale()) {
    for (int step = goal[hero]; step > build[hero]; --step) {
      if (step != goal[hero] && StarStep{step}.petals() != 0) continue;
      const Shards shards = (prices.cost(hero, step) - prices.cost(hero, build[hero])).total();
      const double rate = std::expm1(contenders.score_at(build.with(hero, step)) - now) / shards.value;
      if (!best || rate > best->rate) best = {hero, step, rate};
    }
  }
  return best;
}

std::vector<Move> ordered_moves(Contenders contenders, const Prices& prices, const Build& goal) {
  std::vector<Move> moves;
  Build build = prices.start();
  while (const std::optional<Move> move = best_move(contenders, prices, build, goal)) {
    build.set(move->hero, move->to);
    contenders.drop_below(contenders.best_at(build));
    if (!moves.empty() && moves.back().hero == move->hero && move->rate >= kSharpFall * moves.back().rate) {
      moves.back().to = move->to;
    } else {
      moves.push_back(*move);
    }
  }
  return moves;
}

// The step without its gains.
Step priced_step(const Holdings& holdings, const Prices& prices, const Build& build, const Move& move) {
  const Hero& hero = hero_of(move.hero);
  const Cost cost = prices.cost(hero.id, move.to) - prices.cost(hero.id, build[hero.id]);
  Step step{.hero = hero.id,
            .from = build.star_step(hero.id),
            .to = {move.to},
            .unlock_shards = build.has(hero.id) ? Shards{} : hero.unlock_cost,
            .own_shards = cost.own,
            .general_shards = cost.general,
            .shards = cost.total()};
  const auto seen = holdings.heroes.find(hero.id);
  AccountHero own = seen == holdings.heroes.end() ? AccountHero{} : seen->second;
  own.star_step = step.from;
  const SkillLevels had = own.skill_levels();
  own.star_step = step.to;
  step.skills = own.skill_levels();
  for (std::size_t slot = 0; slot < hero.skills.size(); ++slot) {
    // A skill comes unlocked at level 1.
    step.needs_manuals |= hero.skills[slot].fights() && step.skills[slot] > std::max(had[slot], SkillLevel{1});
  }
  return step;
}

// A step owes its place to Bear Hunt when the best use of the same shards, with Bear Hunt left out, buys less than half
// of it.
void mark_steps_owed_to_bear(Plan& plan, Scorer& scorer, const Prices& prices, const Build& build,
                             const std::optional<Lineup>& leaders) {
  constexpr Effort kEffort{.tolerance = 0.001, .max_work = 20'000};
  Weights weights = scorer.weights();
  const bool bear_counts = std::exchange(weights[Scenario::Bear], 0) > 0;
  const auto helps_bear = [](const Step& step) { return step.scenario_gains[Scenario::Bear].points > 0; };
  if (!bear_counts || std::ranges::none_of(plan.steps, helps_bear)) return;
  const Build without = best_build(scorer, prices.with_budget(plan.spent),
                                   {.effort = kEffort, .to_beat = build, .leaders = leaders, .weights = weights})
                            .build;
  for (Step& step : plan.steps) {
    const Shards to_go =
        prices.cost(step.hero, step.to.value).total() - prices.cost(step.hero, without[step.hero]).total();
    step.reason.owed_to_bear = helps_bear(step) && 2 * to_go.value > step.shards.value;
  }
}

// The first step above a build at which one hero adds strength.
std::optional<NextGain> first_gain(const Contenders& contenders, const Prices& prices, const Build& build, HeroId hero,
                                   int limit) {
  const double now = contenders.score_at(build);
  const auto gains_at = [&](int step) { return contenders.score_at(build.with(hero, step)) > now + 2 * kSameScore; };
  if (limit <= build[hero] || !gains_at(limit)) return std::nullopt;
  for (int useless = build[hero]; limit - useless > 1;) {
    const int middle = (limit + useless + 1) / 2;
    (gains_at(middle) ? limit : useless) = middle;
  }
  return NextGain{hero,
                  {limit},
                  gain_between(now, contenders.score_at(build.with(hero, limit))),
                  (prices.cost(hero, limit) - prices.cost(hero, build[hero])).general};
}

}  // namespace

Plan make_plan(Scorer& scorer, const Prices& prices, const Build& goal, const std::optional<Lineup>& leaders) {
  Contenders contenders(scorer, goal, {.leaders = leaders});
  const double last_score = scorer.weighted(contenders.lower_to(goal));
  Build build = prices.start();
  BestLineups lineups = contenders.best_at(build);
  contenders.drop_below(lineups);
  const double first_score = scorer.weighted(lineups);

  Plan plan{.budget = prices.budget(),
            .spent = prices.general_cost(goal),
            .strength_before = std::exp(first_score),
            .strength_after = std::exp(last_score),
            .gain = gain_between(first_score, last_score)};
  for (const Rarity rarity : kEvery<Rarity>) plan.unspent[rarity] = plan.budget[rarity] - plan.spent[rarity];

  Shards total;
  for (const Move& move : ordered_moves(contenders, prices, goal)) {
    Step step = priced_step(scorer.holdings(), prices, build, move);
    build.set(move.hero, move.to);
    const BestLineups earlier = std::exchange(lineups, contenders.best_at(build));
    const double score = scorer.weighted(lineups);
    step.gain = gain_between(scorer.weighted(earlier), score);
    step.gain_per_100_shards = step.gain * (100.0 / step.shards.value);
    for (const Scenario each : kEvery<Scenario>) {
      step.scenario_gains[each] = gain_between(earlier[each].score, lineups[each].score);
    }
    step.total_shards = total += step.shards;
    step.total_gain = gain_between(first_score, score);
    step.strength = std::exp(score);
    step.reason = reason_for(step, earlier, lineups, scorer.weights());
    plan.steps.push_back(std::move(step));
  }
  mark_steps_owed_to_bear(plan, scorer, prices, goal, leaders);
  return plan;
}

Plan make_plan(Scorer& scorer, const Prices& prices, const Solution& solution, const std::optional<Lineup>& leaders) {
  Plan plan = make_plan(scorer, prices, solution.build, leaders);
  plan.proof = {solution.proven(), solution.proven() ? Percent{} : gain_between(solution.score, solution.bound),
                solution.nodes};
  return plan;
}

ByRarity<Stop> stops_after(Scorer& scorer, const Prices& prices, const Build& build) {
  Contenders contenders(scorer, prices.highest_at_any_budget());
  contenders.drop_below(contenders.best_at(build));
  ByRarity<Stop> stops;
  const ByRarity<Shards> spent = prices.general_cost(build);
  for (const HeroId hero : prices.for_sale()) {
    if (!hero_of(hero).takes_general_shards) continue;
    // Only a step that costs no more than the cheapest so far need be tried.
    std::optional<NextGain>& next = stops[prices.rarity(hero)].next;
    const Shards offer = next ? next->missing + prices.cost(hero, build[hero]).general : Shards{Shards::kMax};
    const auto found = first_gain(contenders, prices, build, hero, prices.reach(hero, offer));
    if (found && (!next || found->missing < next->missing || found->gain > next->gain)) next = found;
  }
  for (const Rarity rarity : kEvery<Rarity>) {
    auto& [unspent, next] = stops[rarity];
    unspent = prices.budget()[rarity] - spent[rarity];
    if (next) next->missing = std::max(Shards{}, next->missing - unspent);
  }
  return stops;
}

Holdings after_steps(const Holdings& holdings, const std::vector<Step>& steps) {
  Build build(holdings);
  for (const Step& step : steps) build.set(step.hero, step.to.value);
  return after_buying(holdings, build);
}

}  // namespace shardwise
