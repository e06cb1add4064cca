#include "benchmark/plan/steps.h"

#include <fmt/core.h>

#include <utility>

#include "account/notation.h"
#include "benchmark/plan/reasons.h"
#include "benchmark/wording.h"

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

std::vector<Move> ordered_moves(const Contenders& contenders, const Prices& prices, const Build& goal) {
  std::vector<Move> moves;
  Build build = prices.start();
  while (const std::optional<Move> move = best_move(contenders, prices, build, goal)) {
    build.set(move->hero, move->to);
    if (!moves.empty() && moves.back().hero == move->hero && move->rate >= kSharpFall * moves.back().rate) {
      moves.back().to = move->to;
    } else {
      moves.push_back(*move);
    }
  }
  return moves;
}

Proof proof_of(const Solution& solution) {
  const bool proven = solution.proven();
  const Percent bound = proven ? Percent{} : gain_between(solution.score, solution.bound);
  const Percent rounded_up{std::ceil(bound.points * 100) / 100};
  return {proven, bound, solution.nodes,
          proven ? "Proven best: no other use of these shards makes this account stronger."
                 : fmt::format("No other use of these shards is stronger by more than {:.2f}%.", rounded_up.points)};
}

std::string leftovers_text(const ByRarity<Shards>& unspent) {
  std::vector<std::string> parts;
  for (const Rarity rarity : {Rarity::Mythic, Rarity::Epic, Rarity::Rare}) {
    if (unspent[rarity].value > 0) parts.push_back(shards_text(unspent[rarity], name_of(rarity)));
  }
  return parts.empty() ? "No general shards are left." : fmt::format("Left unspent: {}.", listed(parts));
}

}  // namespace

Plan make_plan(Scorer& scorer, const Prices& prices, const Solution& solution) {
  Contenders contenders(scorer, solution.build);
  Build build = prices.start();
  BestLineups lineups = contenders.best_at(build);
  contenders.drop_below(lineups);
  const double first_score = scorer.weighted(lineups);

  Plan plan{.budget = prices.budget(),
            .spent = prices.general_cost(solution.build),
            .strength_before = std::exp(first_score),
            .strength_after = std::exp(solution.score),
            .gain = gain_between(first_score, solution.score),
            .proof = proof_of(solution)};
  for (const Rarity rarity : kEvery<Rarity>) plan.unspent[rarity] = plan.budget[rarity] - plan.spent[rarity];
  plan.stop_reason = leftovers_text(plan.unspent);

  Shards total;
  for (const auto& [hero, to, rate] : ordered_moves(contenders, prices, solution.build)) {
    const Cost cost = prices.cost(hero, to) - prices.cost(hero, build[hero]);
    Step step{.hero = hero,
              .from = build.star_step(hero),
              .to = {to},
              .unlock_shards = build.has(hero) ? Shards{} : hero_of(hero).unlock_cost,
              .own_shards = cost.own,
              .general_shards = cost.general,
              .shards = cost.total(),
              .total_shards = total += cost.total()};
    build.set(hero, to);
    const BestLineups earlier = std::exchange(lineups, contenders.best_at(build));
    const double score = scorer.weighted(lineups);
    step.gain = gain_between(scorer.weighted(earlier), score);
    step.gain_per_100_shards = step.gain * (100.0 / step.shards.value);
    for (const Scenario each : kEvery<Scenario>) {
      step.scenario_gains[each] = gain_between(earlier[each].score, lineups[each].score);
    }
    step.total_gain = gain_between(first_score, score);
    step.strength = std::exp(score);
    step.reason = reason_for(step, earlier, lineups);
    plan.steps.push_back(std::move(step));
  }
  return plan;
}

std::vector<Purchase> purchases_of(const Prices& prices, const Build& build) {
  std::vector<Purchase> purchases;
  const Build& start = prices.start();
  for (const HeroId hero : prices.for_sale()) {
    if (build[hero] == start[hero]) continue;
    const Cost cost = prices.cost(hero, build[hero]);
    purchases.push_back({hero, start.star_step(hero), build.star_step(hero), !start.has(hero), cost.own, cost.general});
  }
  return purchases;
}

std::string purchases_text(const std::vector<Purchase>& purchases) {
  std::vector<std::string> parts;
  parts.reserve(purchases.size());
  for (const Purchase& each : purchases) parts.push_back(hero_of(each.hero).name + " to " + stars_text(each.to));
  return parts.empty() ? "nothing" : listed(parts);
}

Holdings after_steps(const Holdings& holdings, const std::vector<Step>& steps) {
  Build build(holdings);
  for (const Step& step : steps) build.set(step.hero, step.to.value);
  return after_buying(holdings, build);
}

}  // namespace shardwise
