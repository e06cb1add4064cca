#include "benchmark/strength/rank.h"

#include "benchmark/strength/setup.h"

namespace shardwise {
namespace {

constexpr int kWholeMarch = 100;

// Of equals the first, which is that of the most developed heroes.
template <class Filter>
ScoredLineup best_of(const std::vector<ScoredLineup>& lineups, Filter wanted) {
  ScoredLineup best;
  for (const ScoredLineup& each : lineups) {
    if (wanted(each.lineup) && each.score > best.score + kSameScore / 10) best = each;
  }
  return best;
}

Split split_of(const TroopShares& shares) {
  const ByClass<Troops> parts = divide_troops({kWholeMarch}, shares);
  Split split;
  for (const TroopClass line : kEvery<TroopClass>) split[line] = static_cast<int>(parts[line].value);
  return split;
}

// The best split on a grid that reaches `radius` points each way from `centre`.
BestSplit best_split_near(const Duel& duel, const Split& centre, int radius, int step) {
  const double troops = total_of(duel.troops[Side::Attacker]);
  std::vector<Split> splits;
  std::vector<Duel> duels;
  for (int infantry = centre.values[0] - radius; infantry <= centre.values[0] + radius; infantry += step) {
    for (int cavalry = centre.values[1] - radius; cavalry <= centre.values[1] + radius; cavalry += step) {
      const Split split{{infantry, cavalry, kWholeMarch - infantry - cavalry}};
      if (std::ranges::min(split) < 0) continue;
      splits.push_back(split);
      Duel& changed = duels.emplace_back(duel);
      for (const TroopClass line : kEvery<TroopClass>)
        changed.troops[Side::Attacker][line] = troops * split[line] / kWholeMarch;
    }
  }
  const std::vector<double> strengths = break_even(duels);
  const auto best = std::ranges::max_element(strengths);
  return {splits[best - strengths.begin()], *best};
}

// A coarse pass over the whole triangle, then single points uphill from its best.
BestSplit best_split(const Duel& duel, const Split& formation, double strength) {
  constexpr int kCoarseStep = 10;
  constexpr int kFineRadius = 2;
  BestSplit best = best_split_near(duel, {{kWholeMarch / 2, kWholeMarch / 2, 0}}, kWholeMarch / 2, kCoarseStep);
  for (double before = 0; best.strength > before;) {
    before = best.strength;
    best = best_split_near(duel, best.split, kFineRadius, 1);
  }
  if (best.strength <= strength) return {formation, strength};
  best.gain = to_percent({best.strength / strength});
  return best;
}

ScenarioResult result_of(Scorer& scorer, const Build& build, Scenario scenario, const ScoredLineup& best) {
  const bool joins = scenario == Scenario::Joining;
  const Scenario fought = joins ? joined_scenarios().front() : scenario;
  const Trial trial = scorer.trials(scenario, best.lineup, build).front();
  ScenarioResult result{.weight = {100 * scorer.weights()[scenario]},
                        .strength = std::exp(best.score),
                        .leaders = best.lineup.members(),
                        .split = split_of(engagement_of(fought, scorer.holdings().generation).formation)};
  for (const Joiner& joiner : scorer.arena().usual(fought).joiners) result.joiners.push_back(joiner.hero);
  if (joins) {
    result.joiners.pop_back();
    result.captain = scorer.arena().usual(fought).captain;
  } else {
    result.best_split = best_split(scorer.arena().dummy().duel(trial), result.split, result.strength);
  }
  return result;
}

// A hero whose slot is pinned to another is in none of the lineups, and is measured in the pinned hero's place.
ScoredLineup best_with(Scorer& scorer, const Build& build, Scenario scenario, const std::vector<ScoredLineup>& all,
                       HeroId hero) {
  const ScoredLineup best = best_of(all, [&](const Lineup& lineup) { return lineup.contains(hero); });
  if (best.score != kNoScore) return best;
  std::vector<Lineup> swapped;
  swapped.reserve(all.size());
  for (const ScoredLineup& each : all) swapped.emplace_back(each.lineup).slots[hero_of(hero).troop_class] = hero;
  return best_of(scorer.score(scenario, swapped, build), [](const Lineup&) { return true; });
}

}  // namespace

Ranking rank_heroes(Scorer& scorer, const Build& build) {
  ByScenario<std::vector<ScoredLineup>> all;
  ByScenario<ScoredLineup> best;
  Ranking ranking;
  for (const Scenario scenario : kEvery<Scenario>) {
    all[scenario] = scorer.score(scenario, scorer.lineups(scenario, build), build);
    best[scenario] = best_of(all[scenario], [](const Lineup&) { return true; });
    ranking.scenarios[scenario] = result_of(scorer, build, scenario, best[scenario]);
  }
  ranking.strength = std::exp(scorer.weighted(best));

  for (const ScoredLineup& joiner : all[Scenario::Joining]) {
    for (const HeroId hero : joiner.lineup.members()) {
      RankedHero row{.hero = hero, .star_step = build.star_step(hero)};
      ByScenario<ScoredLineup> with_hero;
      for (const Scenario scenario : kEvery<Scenario>) {
        const auto& [lineup, score] = with_hero[scenario] = best_with(scorer, build, scenario, all[scenario], hero);
        row.scenarios[scenario] = {std::exp(score),
                                   {100 * std::exp(score - best[scenario].score)},
                                   lineup.members(),
                                   best[scenario].lineup.contains(hero)};
      }
      row.strength = std::exp(scorer.weighted(with_hero));
      row.of_best = {100 * row.strength / ranking.strength};
      ranking.heroes.push_back(std::move(row));
    }
  }
  std::ranges::stable_sort(ranking.heroes, std::greater{}, &RankedHero::strength);
  return ranking;
}

Ranking rank_heroes(const Holdings& holdings, const PlanOptions& options) {
  Scorer scorer(holdings, options);
  return rank_heroes(scorer, Build(holdings));
}

std::vector<Scenario> fielded_in(const Ranking& ranking, HeroId hero) {
  std::vector<Scenario> scenarios;
  for (const Scenario scenario : kEvery<Scenario>) {
    if (std::ranges::count(ranking.scenarios[scenario].leaders, hero) > 0) scenarios.push_back(scenario);
  }
  return scenarios;
}

}  // namespace shardwise
