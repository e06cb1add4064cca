// Prints the table of docs/method.md: our plan beside three other ways of spending, all scored by `rank`.
#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "benchmark/plan/optimiser.h"
#include "benchmark/ranking.h"
#include "support/parallel.h"
#include "tests/benchmark/seeded_accounts.h"

namespace shardwise {
namespace {

constexpr std::size_t kAccounts = 120;

// Every rival gets the steps that heroes' own shards pay for.
Build with_own_shards(const Prices& prices) {
  Build build = prices.start();
  for (const HeroId hero : prices.for_sale()) build.set(hero, prices.reach(hero, {}));
  return build;
}

void raise_as_far_as_possible(Build& build, const Prices& prices, HeroId hero, int limit) {
  while (build[hero] < limit && prices.affords(build.with(hero, build[hero] + 1))) build.set(hero, build[hero] + 1);
}

Holdings ours(const Holdings& account) {
  Scorer scorer(account, {});
  return after_buying(account, best_build(scorer, Prices(account, {}), {kFullEffort}).build);
}

// The one petal that gains most per shard, again and again, while any gains.
Holdings one_step_greedy(const Holdings& account) {
  const Prices prices(account, {});
  Scorer scorer(account, {});
  Contenders contenders(scorer, prices.highest_at_any_budget());
  contenders.drop_below(contenders.best_at(prices.start()));
  const auto score = [&](const Build& build) { return contenders.score_at(build); };
  for (Build build = with_own_shards(prices);;) {
    const double now = score(build);
    Build best = build;
    double best_rate = 0;
    for (const HeroId hero : prices.for_sale()) {
      if (build[hero] == StarStep::kMax) continue;
      const Build next = build.with(hero, build[hero] + 1);
      if (!prices.affords(next)) continue;
      const double rate = (score(next) - now - kSameScore) /
                          (prices.cost(hero, next[hero]) - prices.cost(hero, build[hero])).total().value;
      if (rate > best_rate) std::tie(best, best_rate) = std::tie(next, rate);
    }
    if (best == build) return after_buying(account, build);
    build = best;
  }
}

// The newest hero to four stars, then the next newest, and so on; then to five. In a generation, the furthest along.
Holdings newest_to_four_stars(const Holdings& account) {
  const Prices prices(account, {});
  Build build = with_own_shards(prices);
  std::vector<HeroId> order = prices.for_sale();
  std::ranges::stable_sort(order, std::greater{},
                           [&](HeroId hero) { return std::pair{hero_of(hero).generation, build[hero]}; });
  for (const int stars : {4, 5}) {
    for (const HeroId hero : order) raise_as_far_as_possible(build, prices, hero, StarStep::of_stars(stars).value);
  }
  return after_buying(account, build);
}

// In each class, the hero who ranks highest with everyone at the target stars. The roulette hero goes first, then the
// others by that gain per shard, each funded whole or not at all, at the price from the last whole star. The ranking
// is ours, and their rule of holding back for a later generation, which only spends less, is left out.
Holdings absy_labs(const Holdings& account, int stars) {
  const Prices prices(account, {});
  const StarStep target = StarStep::of_stars(stars);
  Build build = with_own_shards(prices);
  Holdings current = account;
  for (const HeroId hero : prices.for_sale()) current.heroes.at(hero).locked = false;
  Holdings raised = current;
  for (auto& [id, hero] : raised.heroes) hero.star_step = std::max(hero.star_step, target);
  const Ranking today = rank_heroes(current);
  const auto price = [&](HeroId hero) { return shard_cost(StarStep::of_stars(build.star_step(hero).stars()), target); };

  ByClass<bool> chosen;
  std::vector<std::pair<std::pair<bool, double>, HeroId>> queue;
  for (const RankedHero& ceiling : rank_heroes(raised).heroes) {
    const Hero& hero = hero_of(ceiling.hero);
    if (!hero.takes_general_shards || std::exchange(chosen[hero.troop_class], true) || build[hero.id] >= target.value)
      continue;
    const double gain = ceiling.strength - std::ranges::find(today.heroes, hero.id, &RankedHero::hero)->strength;
    queue.push_back(
        {{generations()[account.generation - 1].roulette_hero == hero.id, gain / price(hero.id).value}, hero.id});
  }
  std::ranges::sort(queue, std::greater{});
  ByRarity<Shards> left = account.general_shards;
  for (const auto& [priority, hero] : queue) {
    if (price(hero) > left[prices.rarity(hero)] || !prices.affords(build.with(hero, target.value))) continue;
    left[prices.rarity(hero)] -= price(hero);
    build.set(hero, target.value);
  }
  return after_buying(account, build);
}

struct Rule {
  std::string name;
  std::function<Holdings(const Holdings&)> spend;
  std::vector<double> gains = std::vector<double>(kAccounts);
};

void print_row(const Rule& rule, const Rule& ours) {
  constexpr double kLevel = 0.001;  // points of gain
  int behind = 0;
  int ahead = 0;
  double worst = 0;
  for (std::size_t i = 0; i < kAccounts; ++i) {
    const double shortfall = ours.gains[i] - rule.gains[i];
    behind += static_cast<int>(shortfall > kLevel);
    ahead += static_cast<int>(shortfall < -kLevel);
    worst = std::max(worst, shortfall);
  }
  std::vector<double> sorted = rule.gains;
  std::ranges::sort(sorted);
  fmt::print("| {} | {:.1f}% | {:.1f}% | {} | {} | {} | {:.1f} |\n", rule.name,
             std::accumulate(sorted.begin(), sorted.end(), 0.0) / kAccounts,
             std::midpoint(sorted[kAccounts / 2 - 1], sorted[kAccounts / 2]), behind, kAccounts - behind - ahead, ahead,
             worst);
}

void compare() {
  std::vector<Rule> rules{
      {"Shardwise", ours},
      {"One-step greedy", one_step_greedy},
      {"Newest hero to 4 stars", newest_to_four_stars},
      {"Absy Labs' funding rule, target 4 stars", [](const Holdings& each) { return absy_labs(each, 4); }},
      {"Absy Labs' funding rule, target 5 stars", [](const Holdings& each) { return absy_labs(each, 5); }}};
  parallel_for(kAccounts, [&](std::size_t i) {
    const Account account = test::realistic_account(i + 1);
    Scorer scorer(account, {});
    const double before = scorer.score(Build(account));
    for (Rule& rule : rules) rule.gains[i] = gain_between(before, scorer.score(Build(rule.spend(account)))).points;
  });
  fmt::print(
      "| Rule | Mean gain | Median gain | Behind ours | Level | Ahead | Worst shortfall, points "
      "|\n|---|--:|--:|--:|--:|--:|--:|\n");
  for (const Rule& rule : rules) print_row(rule, rules.front());
}

}  // namespace
}  // namespace shardwise

int main() { shardwise::compare(); }
