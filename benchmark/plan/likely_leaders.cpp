#include "benchmark/plan/likely_leaders.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace shardwise {
namespace {

constexpr std::size_t kBestToday = 2;
constexpr std::size_t kBestWithAllShards = 3;

void add_best_of_each_class(Lineup& likely, Scorer& scorer, Scenario scenario, const Lineup& today, const Build& start,
                            const Build& raised, std::size_t count) {
  ByClass<std::vector<std::pair<double, HeroId>>> scores;
  for (const HeroId hero : scorer.possible_leaders()) {
    if (!raised.has(hero)) continue;
    const TroopClass line = hero_of(hero).troop_class;
    Lineup lineup = Lineup::of({hero});
    for (const HeroId partner : today.members()) {
      if (hero_of(partner).troop_class != line) lineup.add(partner);
    }
    scores[line].emplace_back(scorer.score(scenario, lineup, start.with(hero, raised[hero])).score, hero);
  }
  for (auto& of_class : scores) {
    std::ranges::sort(of_class, std::greater{});
    of_class.resize(std::min(of_class.size(), count));
    for (const auto& [score, hero] : of_class) likely.add(hero);
  }
}

}  // namespace

Lineup likely_leaders(Scorer& scorer, const Prices& prices) {
  const Build& start = prices.start();
  const BestLineups today = scorer.best_lineups(start);
  Lineup likely;
  for (const Scenario scenario : kEvery<Scenario>) {
    if (!is_led(scenario)) continue;
    likely.add(today[scenario].lineup);
    add_best_of_each_class(likely, scorer, scenario, today[scenario].lineup, start, start, kBestToday);
    add_best_of_each_class(likely, scorer, scenario, today[scenario].lineup, start, prices.highest(),
                           kBestWithAllShards);
  }
  return likely;
}

}  // namespace shardwise
