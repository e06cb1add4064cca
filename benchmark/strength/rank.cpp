#include "benchmark/strength/rank.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "benchmark/strength/contenders.h"
#include "benchmark/strength/fine_points.h"
#include "benchmark/usual.h"

namespace shardwise {
namespace {

// The best lineup with each hero of the catalogue, in a scenario that the player leads.
std::vector<ScoredLineup> best_with_each(Scorer& scorer, Scenario scenario, const Build& build) {
  std::vector<Candidate> best(heroes().size(), {.ceiling = kNoScore});
  const auto best_with = [&](HeroId hero) -> Candidate& { return best[static_cast<std::size_t>(hero)]; };
  const auto consider = [&](Candidate candidate, const LineSet& judged) {
    const auto counts = [&](const auto& hero) { return hero && judged.has(hero_of(*hero).troop_class); };
    double to_beat = kNotFought;
    for (const auto& hero : candidate.leaders) {
      if (counts(hero) && build.has(*hero)) to_beat = std::min(to_beat, best_with(*hero).ceiling);
    }
    if (candidate.ceiling < to_beat) return;
    scorer.lower(scenario, candidate, build, to_beat);
    for (const auto& hero : candidate.leaders) {
      if (counts(hero) && comes_before(candidate, best_with(*hero))) best_with(*hero) = candidate;
    }
  };
  const std::vector<Candidate>& all = scorer.surveyed(scenario, build);
  for (const Candidate& candidate : all) consider(candidate, LineSet::all());

  // A hero whose slot is pinned to another is in none of the lineups, and is measured in the pinned hero's place.
  for (const Hero& hero : heroes()) {
    const bool excluded = std::ranges::contains(scorer.options().excluded, hero.id);
    if (excluded || !build.has(hero.id) || best_with(hero.id).ceiling != kNoScore) continue;
    for (const Candidate& candidate : all) {
      Candidate swapped{candidate.leaders, candidate.precedence};
      swapped.leaders[hero.troop_class] = hero.id;
      consider(swapped, LineSet::only(hero.troop_class));
    }
  }
  std::vector<ScoredLineup> results(best.size());
  std::ranges::transform(best, results.begin(),
                         [&](const Candidate& each) { return scorer.result_of(scenario, each); });
  return results;
}

std::vector<HeroId> heroes_of(const std::vector<Joiner>& joiners) {
  std::vector<HeroId> heroes(joiners.size());
  std::ranges::transform(joiners, heroes.begin(), &Joiner::hero);
  return heroes;
}

ScenarioResult result_of(Scorer& scorer, const Build& build, Scenario scenario, const ScoredLineup& best) {
  const int generation = scorer.holdings().generation;
  const ScenarioSetup& setup = setup_of(scenario);
  ScenarioResult result{
      .weight = {100 * scorer.weights()[scenario]}, .strength = std::exp(best.score), .split = best.split};
  if (!is_led(scenario)) {
    for (const Side side : kEvery<Side>) {
      for (const HeroId hero : scorer.joiners().first_heroes(build, side)) result.leaders.push_back(hero);
    }
    result.joiners = heroes_of(usual_joiners(Side::Attacker, generation));
    result.joiners.pop_back();
    result.captain = usual_armies(Side::Attacker, generation).front().leaders;
    return result;
  }
  result.leaders = best.lineup.members();
  const Fighter side = side_in(scenario, at_build(scorer.holdings(), build), result.leaders, scorer.options().rules);
  result.best_split = best_split(scorer.opposition().contest(scenario, side), best.split, result.strength);
  if (setup.has_joiners) {
    result.joiners = heroes_of(side.joiners);
    result.better_joiners = better_joiners(scorer.opposition(), scenario, side, best.split, generation);
  }
  return result;
}

}  // namespace

Ranking rank_heroes(Scorer& scorer, const Build& build) {
  const BestLineups best = scorer.best_lineups(build);
  Ranking ranking{.generation = scorer.holdings().generation,
                  .strength = std::exp(scorer.weighted(best)),
                  .marches = scorer.joiners().marches(),
                  .joins_attacks = scorer.joiners().first_heroes(build, Side::Attacker),
                  .joins_defences = scorer.joiners().first_heroes(build, Side::Defender)};
  const Holdings holdings = at_build(scorer.holdings(), build);
  for (const HeroId hero : best[Scenario::Joining].lineup.members()) {
    if (holdings.owned(hero)->skill_levels().front().value < SkillLevel::kMax) ranking.joins_below_top.push_back(hero);
  }
  ByScenario<std::vector<ScoredLineup>> with_each;
  for (const Scenario scenario : kEvery<Scenario>) {
    if (is_led(scenario)) with_each[scenario] = best_with_each(scorer, scenario, build);
    ranking.scenarios[scenario] = result_of(scorer, build, scenario, best[scenario]);
  }

  for (const Hero& hero : heroes()) {
    if (!build.has(hero.id) || std::ranges::contains(scorer.options().excluded, hero.id)) continue;
    RankedHero row{.hero = hero.id, .star_step = build.star_step(hero.id)};
    BestLineups with_hero;
    for (const Scenario scenario : kEvery<Scenario>) {
      const ScoredLineup& own = with_hero[scenario] = is_led(scenario)
                                                          ? with_each[scenario][static_cast<std::size_t>(hero.id)]
                                                          : scorer.joining(build, {.with = hero.id});
      row.scenarios[scenario] = {std::exp(own.score),
                                 {100 * std::exp(own.score - best[scenario].score)},
                                 own.lineup.members(),
                                 best[scenario].lineup.contains(hero.id)};
    }
    row.strength = std::exp(scorer.weighted(with_hero));
    row.of_best = {100 * row.strength / ranking.strength};
    ranking.heroes.push_back(std::move(row));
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
    if (std::ranges::contains(ranking.scenarios[scenario].leaders, hero)) scenarios.push_back(scenario);
  }
  return scenarios;
}

}  // namespace shardwise
