#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "benchmark/strength/scorer.h"
#include "benchmark/usual.h"
#include "engine/expected/expected.h"
#include "engine/rolled/monte_carlo.h"
#include "tests/benchmark/plain_strength.h"
#include "tests/benchmark/seeded_accounts.h"

namespace shardwise {
namespace {

using test::Draws;

constexpr int kPairs = 300;
constexpr int kEnemies = 6;
constexpr int kTrials = 64;

HeroId any_of(const std::vector<HeroId>& heroes, Draws& draws) {
  return heroes[draws.between(0, static_cast<int>(heroes.size()) - 1)];
}

// Of the last three generations' mythic heroes and the epic ones.
std::vector<HeroId> any_leaders(const Holdings& account, Draws& draws) {
  ByClass<std::vector<HeroId>> fit;
  for (const HeroId id : account.owned_heroes()) {
    const Hero& hero = hero_of(id);
    const bool is_recent = hero.rarity == Rarity::Mythic && hero.generation + 3 > account.generation;
    if (is_recent || (hero.rarity == Rarity::Epic && account.generation < 4)) fit[hero.troop_class].push_back(id);
  }
  std::vector<HeroId> leaders;
  for (const std::vector<HeroId>& heroes : fit) {
    if (!heroes.empty()) leaders.push_back(any_of(heroes, draws));
  }
  return leaders;
}

struct Enemy {
  Fighter side;
  AccountTroops troops;
  Split split;

  Fighter of_size(double size) const { return test::with_troops(side, troops, split, {std::llround(size)}); }
};

// With leaders, joiners, stars, bonuses and a split that no standard opponent has.
Enemy any_enemy(Scenario scenario, int generation, Draws& draws) {
  const ScenarioSetup& setup = setup_of(scenario);
  const Side side = enemy_of(setup.side);
  Holdings account = usual_holdings(generation, {draws.between(18, StarStep::kMax)});
  for (StatBonuses& line : account.bonus) {
    for (Percent& bonus : line) bonus = bonus * (draws.between(70, 130) / 100.0);
  }
  March march{.role = setup.opponents_role};
  const std::vector<UsualArmy> standard = usual_armies(side, generation);
  while (march.leaders.empty() || std::ranges::contains(standard, march.leaders, &UsualArmy::leaders)) {
    march.leaders = any_leaders(account, draws);
  }
  while (setup.has_joiners && march.joiners.size() < kCountedJoiners) {
    march.joiners.push_back({any_of(asked_joiners(side, generation), draws), {SkillLevel::kMax}});
  }
  const int infantry = draws.between(40, 62);
  const int cavalry = draws.between(5, 33);
  return {make_fighter(account, march), account.troops, {{infantry, cavalry, 100 - infantry - cavalry}}};
}

double size_of_an_even_fight(const Fighter& player, const Enemy& enemy, double guess) {
  double beaten = guess / 4;
  double unbeaten = guess * 4;
  for (int halving = 0; halving < 7; ++halving) {
    const double size = std::sqrt(beaten * unbeaten);
    const bool wins =
        fight_expected(compile({player, enemy.of_size(size)}, {}), Timing::Steady).winner() == Side::Attacker;
    (wins ? beaten : unbeaten) = size;
  }
  return std::sqrt(beaten * unbeaten);
}

// The share that survives, to the power 1.5, is nearly in proportion to how much stronger the winner was.
double mean_rolled_lead(const Battle& battle, std::uint64_t seed) {
  const Matchup matchup = compile(battle, {});
  double sum = 0;
  for (const Outcome& outcome : run_trials(matchup, seed, kTrials)) {
    const auto share_left = [&](Side side) { return outcome.left(side) / total_of(matchup.troops[side]); };
    sum += std::pow(share_left(Side::Attacker), 1.5) - std::pow(share_left(Side::Defender), 1.5);
  }
  return sum / kTrials;
}

struct Fielded {
  Fighter army;
  double score = 0;
};

// Any leaders of the account, at any stars from three, in the formation that strength takes.
Fielded any_build(Scorer& scorer, Scenario scenario, Draws& draws) {
  const Holdings& account = scorer.holdings();
  const std::vector<HeroId> leaders = any_leaders(account, draws);
  Build build(account);
  for (const HeroId hero : leaders) build.set(hero, draws.between(18, StarStep::kMax));
  const ScoredLineup scored = scorer.score(scenario, Lineup::of(leaders), build);
  const Troops size{account.troops.march.value * (setup_of(scenario).has_joiners ? usual_rally_marches() : 1)};
  return {
      test::with_troops(side_in(scenario, at_build(account, build), leaders, {}), account.troops, scored.split, size),
      scored.score};
}

// Of pairs of builds of one account that strength puts 2% or more apart, those that Monte Carlo orders alike.
int pairs_ordered_alike(Percent most_apart) {
  int agreed = 0;
  int pairs = 0;
  for (int seed = 1; pairs < kPairs; ++seed) {
    const Scenario scenario =
        std::array{Scenario::Solo, Scenario::Rally, Scenario::Defence, Scenario::Garrison}[seed % 4];
    Scorer scorer(test::realistic_account(seed), {});
    Draws draws(seed);
    Fielded weaker = any_build(scorer, scenario, draws);
    Fielded stronger = weaker;
    const auto will_do = [&] {
      const double apart = gain_between(0, std::abs(stronger.score - weaker.score)).points;
      return apart >= 2 && apart <= most_apart.points;
    };
    for (int draw = 0; draw < 20 && !will_do(); ++draw) stronger = any_build(scorer, scenario, draws);
    if (!will_do()) continue;
    if (stronger.score < weaker.score) std::swap(stronger, weaker);

    double lead = 0;
    for (int i = 0; i < kEnemies; ++i) {
      const Enemy enemy = any_enemy(scenario, scorer.holdings().generation, draws);
      const Fighter army = enemy.of_size(size_of_an_even_fight(weaker.army, enemy, std::exp(weaker.score)));
      lead += mean_rolled_lead({stronger.army, army}, seed) - mean_rolled_lead({weaker.army, army}, seed);
    }
    agreed += static_cast<int>(lead > 0);
    ++pairs;
  }
  return agreed;
}

TEST(Strength, OrdersBuildsAsMonteCarloDoesAgainstOtherEnemies) {
  const int agreed = pairs_ordered_alike({1000});
  RecordProperty("agreed", agreed);
  EXPECT_GE(agreed, kPairs * 95 / 100);
}

// Between builds this close, which enemy comes decides more often.
TEST(Strength, OrdersNineInTenOfCloseBuildsSoToo) {
  const int agreed = pairs_ordered_alike({10});
  RecordProperty("agreed", agreed);
  EXPECT_GE(agreed, kPairs * 90 / 100);
}

}  // namespace
}  // namespace shardwise
