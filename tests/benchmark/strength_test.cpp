#include <gtest/gtest.h>

#include <numeric>

#include "benchmark/strength/rank.h"
#include "benchmark/strength/rolled.h"
#include "benchmark/strength/setup.h"
#include "engine/rolled/monte_carlo.h"
#include "tests/benchmark/seeded_accounts.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::account_of;

HeroId id(std::string_view name) { return hero_named(name).id; }

TEST(Scenarios, FormationsAreThoseOfTheGeneration) {
  EXPECT_EQ(engagement_of(Scenario::Rally, 3).formation, (TroopShares{{50, 20, 30}}));
  EXPECT_EQ(engagement_of(Scenario::Rally, 4).formation, (TroopShares{{50, 10, 40}}));
  EXPECT_EQ(engagement_of(Scenario::Garrison, 6).formation, (TroopShares{{60, 40, 0}}));
  EXPECT_EQ(engagement_of(Scenario::Solo, 7).dummy_formation, (TroopShares{{60, 20, 20}}));
  EXPECT_EQ(engagement_of(Scenario::Garrison, 2).marches, 6);
}

// Every rate scales alike, so by Lanchester's law an army with k times each of its four stats beats k^(8/3) times more.
TEST(Strength, FollowsTheBonusesAgainstADummyThatDoesNot) {
  Account account = account_of({"generation=3", "truegold=0"});
  const auto solo_strength = [&](double bonus) {
    for (StatBonuses& line : account.bonus) line.values.fill({bonus});
    return rank_heroes(account).scenarios[Scenario::Solo].strength;
  };
  EXPECT_NEAR(solo_strength(700) / solo_strength(300), std::pow(2, 8.0 / 3), 0.02);
}

TEST(Strength, IsTheWeightedGeometricMeanOfTheScenarios) {
  const Ranking ranking = rank_heroes(test::realistic_account(3), {.weights = Weights{{3, 0, 0, 1, 0}}});
  const double expected = std::pow(ranking.scenarios[Scenario::Solo].strength, 0.75) *
                          std::pow(ranking.scenarios[Scenario::Garrison].strength, 0.25);
  EXPECT_NEAR(ranking.strength, expected, expected * 1e-12);
}

// The proof that a plan is best rests on this.
TEST(Strength, NoStarEverWeakensALineup) {
  for (int seed = 1; seed <= 60; ++seed) {
    const Account account = test::realistic_account(seed);
    test::Draws draws(seed);
    Scorer scorer(account, {});
    const Build start(account);
    for (const Scenario scenario : kEvery<Scenario>) {
      const std::vector<Lineup> all = scorer.lineups(scenario, start);
      const std::array lineup{all[draws.between(0, static_cast<int>(all.size()) - 1)]};
      for (const HeroId hero : lineup[0].members()) {
        double before = kNoScore;
        for (int step = 0; step <= StarStep::kMax; ++step) {
          const double score = scorer.score(scenario, lineup, start.with(hero, step)).front().score;
          ASSERT_GE(score, before - kSameScore)
              << "seed " << seed << ", " << hero_of(hero).key << " to step " << step << " in " << name_of(scenario);
          before = score;
        }
      }
    }
  }
}

TEST(Strength, AWidgetSkillWorksOnlyInItsRole) {
  // From level 1 to 2 Zoe's widget gains its defender skill; its stats rise alike in every role.
  const auto gain_in = [](Scenario scenario) {
    const auto strength = [&](const std::string& level) {
      return rank_heroes(account_of({"generation=2", "zoe.stars=4", "zoe.widget=" + level}))
          .scenarios[scenario]
          .strength;
    };
    return strength("2") / strength("1") / (strength("1") / strength("0"));
  };
  EXPECT_NEAR(gain_in(Scenario::Solo), 1, 0.002);
  EXPECT_NEAR(gain_in(Scenario::Defence), std::pow(1.05, 2.0 / 3), 0.002);
}

TEST(Strength, JoiningDependsOnTheFirstSkillAlone) {
  const auto joining = [](const std::vector<std::string>& settings) {
    return rank_heroes(account_of(settings)).scenarios[Scenario::Joining].strength;
  };
  const double at_cap = joining({"generation=3", "chenko.stars=4"});
  EXPECT_LT(joining({"generation=3", "chenko.stars=3+5"}), at_cap);
  EXPECT_EQ(joining({"generation=3", "chenko.stars=5", "bonus.cavalry.attack=999", "diana.stars=5"}), at_cap);
}

TEST(Strength, NoOtherFourJoinersBeatTheUsualOnes) {
  constexpr int kGeneration = 2;
  const UsualRally usual = usual_rally(kGeneration, Scenario::Rally, RuleSet::Observed);
  const Holdings& account = usual.captain_account;
  const Dummy dummy(kGeneration, account.troops, {}, std::make_shared<SkillBook>());
  std::vector<Joiner> pool;
  for (const HeroId hero : account.owned_heroes()) {
    if (hero_of(hero).skills.front().fights()) pool.push_back(joiner_of(account, hero));
  }
  std::vector<Duel> duels{dummy.duel(dummy.trial(Scenario::Rally, account, usual.captain, usual.joiners))};
  for (auto a = pool.begin(); a != pool.end(); ++a) {
    for (auto b = a; b != pool.end(); ++b) {
      for (auto c = b; c != pool.end(); ++c) {
        for (auto d = c; d != pool.end(); ++d)
          duels.push_back(dummy.duel(dummy.trial(Scenario::Rally, account, usual.captain, {*a, *b, *c, *d})));
      }
    }
  }
  const std::vector<double> strengths = break_even(duels);
  EXPECT_NEAR(strengths.front(), std::ranges::max(strengths), strengths.front() * 1e-5);
}

TEST(Strength, RolledStrengthsPutHalfTheWinsAtTheirMedian) {
  const Account account = account_of({"generation=3", "zoe.stars=4", "petra.stars=4", "marlin.stars=4"});
  Scorer scorer(account, {});
  const Trial trial = scorer.trials(Scenario::Solo, Lineup::of(account.owned_heroes()), Build(account)).front();
  std::vector<double> strengths = rolled_strengths(scorer.arena().dummy(), trial, {}, 1, 512);
  std::ranges::sort(strengths);
  for (const double share_lost : {0.2, 0.5, 0.8}) {
    const Troops size{std::llround(strengths[static_cast<std::size_t>(share_lost * 512)])};
    const auto outcomes =
        run_trials(compile({trial.player, scorer.arena().dummy().army(Scenario::Solo, size)}, {}), 2, 1024);
    EXPECT_NEAR(std::ranges::count(outcomes, Side::Defender, &Outcome::winner) / 1024.0, share_lost, 0.08);
  }
}

TEST(Rank, AHeroIsAsStrongAsTheBestLineupThatContainsIt) {
  const Account account = test::small_account(5);
  const Ranking ranking = rank_heroes(account);
  for (const RankedHero& row : ranking.heroes) {
    const Ranking pinned = rank_heroes(account, {.pinned = {row.hero}});
    EXPECT_DOUBLE_EQ(row.scenarios[Scenario::Rally].strength, pinned.scenarios[Scenario::Rally].strength);
    EXPECT_LE(row.strength, ranking.strength * (1 + kSameScore));
  }
  EXPECT_TRUE(std::ranges::is_sorted(ranking.heroes, std::greater{}, &RankedHero::strength));
}

TEST(Rank, LockedAndExcludedHeroesDoNotFight) {
  const Account account = account_of({"generation=3", "zoe.stars=2", "eric.stars=5", "petra.locked=yes"});
  const Ranking ranking = rank_heroes(account, {.excluded = {id("eric")}});
  EXPECT_EQ(ranking.scenarios[Scenario::Solo].leaders, std::vector{id("zoe")});
  EXPECT_EQ(ranking.heroes.size(), 1);
}

TEST(Rank, NoWholeSplitBeatsTheBestOne) {
  const Account account = test::realistic_account(8);
  Scorer scorer(account, {});
  const ScenarioResult solo = rank_heroes(scorer, Build(account)).scenarios[Scenario::Solo];
  const Duel duel =
      scorer.arena().dummy().duel(scorer.trials(Scenario::Solo, Lineup::of(solo.leaders), Build(account)).front());
  std::vector<Duel> duels;
  const double hundredth = static_cast<double>(account.troops.march.value) / 100;
  for (int infantry = 0; infantry <= 100; ++infantry) {
    for (int cavalry = 0; infantry + cavalry <= 100; ++cavalry) {
      duels.emplace_back(duel).troops[Side::Attacker] = {
          {infantry * hundredth, cavalry * hundredth, (100 - infantry - cavalry) * hundredth}};
    }
  }
  EXPECT_NEAR(solo.best_split->strength, std::ranges::max(break_even(duels)), solo.strength * 1e-5);
}

TEST(Rank, ContradictoryPinsAreRefused) {
  const Account account = account_of({"generation=3", "zoe.stars=2", "eric.stars=5"});
  const auto refusal = [&](const PlanOptions& options) {
    return test::refusal_of([&] { rank_heroes(account, options); });
  };
  EXPECT_TRUE(test::mentions(refusal({.pinned = {id("zoe"), id("eric")}}), "one infantry leader"));
  EXPECT_TRUE(test::mentions(refusal({.pinned = {id("petra")}}), "does not own"));
  EXPECT_TRUE(test::mentions(refusal({.pinned = {id("zoe")}, .excluded = {id("zoe")}}), "both pinned and excluded"));
}

}  // namespace
}  // namespace shardwise
