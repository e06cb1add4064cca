#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "benchmark/strength/rank.h"
#include "benchmark/usual.h"
#include "tests/benchmark/plain_strength.h"
#include "tests/benchmark/seeded_accounts.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::account_of;

HeroId id(std::string_view name) { return hero_named(name).id; }

std::vector<HeroId> ids(const std::vector<std::string_view>& names) {
  std::vector<HeroId> heroes(names.size());
  std::ranges::transform(names, heroes.begin(), id);
  return heroes;
}

double strength_in(Scenario scenario, const std::vector<std::string>& settings) {
  return rank_heroes(account_of(settings)).scenarios[scenario].strength;
}

// Every rate scales alike, so by Lanchester's law an army with k times each of its four stats beats k^(8/3) times more.
// The bear never strikes, and points go as the root of the troops, so there only Attack and Lethality count, each
// squared.
TEST(Strength, FollowsTheBonusesAgainstOpponentsWhoDoNot) {
  Account account = account_of({"generation=3"});
  const auto ranking_at = [&](double bonus) {
    for (StatBonuses& line : account.bonus) line.values.fill({bonus});
    return rank_heroes(account);
  };
  const Ranking strong = ranking_at(700);
  const Ranking weak = ranking_at(300);
  const auto ratio_in = [&](Scenario each) { return strong.scenarios[each].strength / weak.scenarios[each].strength; };
  EXPECT_NEAR(ratio_in(Scenario::Solo), std::pow(2, 8.0 / 3), 1e-3);
  EXPECT_NEAR(ratio_in(Scenario::Bear), std::pow(2 * 825.0 / 425, 2), 1e-3);  // the trap adds 25 points of Attack
  EXPECT_EQ(ratio_in(Scenario::Joining), 1);
}

TEST(Strength, IsTheWeightedGeometricMeanOfTheScenarios) {
  const Ranking ranking = rank_heroes(test::realistic_account(3), {.weights = Weights{{3, 0, 0, 0, 0, 1}}});
  const double expected = std::pow(ranking.scenarios[Scenario::Solo].strength, 0.75) *
                          std::pow(ranking.scenarios[Scenario::Bear].strength, 0.25);
  EXPECT_NEAR(ranking.strength, expected, expected * 1e-12);
}

TEST(Strength, EveryStyleCountsBearHuntAndTheBearStyleMost) {
  for (const PlayStyle style : kEvery<PlayStyle>) {
    const Weights weights = weights_of(style, {});
    EXPECT_GT(weights[Scenario::Bear], 0);
    EXPECT_EQ(weights[Scenario::Bear] == std::ranges::max(weights), style == PlayStyle::Bear);
  }
}

TEST(Strength, EqualsItsDefinitionWorkedOutPlainly) {
  for (int seed = 1; seed <= 12; ++seed) {
    Account account = test::realistic_account(seed);
    test::Draws draws(seed);
    std::erase_if(account.heroes, [&](const auto& /*hero*/) { return account.heroes.size() > 9 && !draws.one_in(4); });
    account.gear[TroopClass::Archer][GearSlot::Helm] = GearPiece{GearQuality::Mythic, {60}, {seed}};
    account.troops.marches = 1 + seed % 6;
    const Rules rules{seed % 3 == 0 ? RuleSet::Published : RuleSet::Observed};
    Scorer scorer(account, {rules});
    const BestLineups best = scorer.best_lineups(Build(account));
    test::PlainStrength plain(account, rules);
    for (const Scenario each : kEvery<Scenario>) {
      EXPECT_NEAR(best[each].score, plain.score(account, each), kSameScore) << "seed " << seed << ", " << name_of(each);
    }
    EXPECT_NEAR(scorer.rescore(best, account), scorer.weighted(best), kSameScore);
  }
}

// The proof that a plan is best rests on this.
TEST(Strength, NoStarWeakensALineup) {
  for (int seed = 1; seed <= 100; ++seed) {
    const Account account = test::realistic_account(seed);
    test::Draws draws(seed);
    Scorer scorer(account, {});
    const Build start(account);
    for (const Scenario scenario : kEvery<Scenario>) {
      const std::vector<Lineup> all = scorer.lineups(scenario, start);
      const Lineup lineup = all[draws.between(0, static_cast<int>(all.size()) - 1)];
      for (const HeroId hero : lineup.members()) {
        double before = kNoScore;
        for (int step = 0; step <= StarStep::kMax; ++step) {
          const double score = scorer.score(scenario, lineup, start.with(hero, step)).score;
          ASSERT_GE(score, before - kSameScore)
              << "seed " << seed << ", " << hero_of(hero).key << " to step " << step << " in " << name_of(scenario);
          before = score;
        }
      }
    }
  }
}

TEST(Strength, BetterTroopsAreStrongerInEveryScenario) {
  Ranking before;
  for (const auto& [tier, truegold] :
       {std::pair{6, 0}, {7, 0}, {8, 0}, {9, 0}, {10, 0}, {10, 2}, {10, 5}, {10, 8}, {11, 8}}) {
    const Ranking ranking =
        rank_heroes(account_of({"generation=6", "zoe.stars=4", "petra.stars=4", "rosa.stars=4",
                                "tier=" + std::to_string(tier), "truegold=" + std::to_string(truegold)}));
    for (const Scenario each : kEvery<Scenario>) {
      EXPECT_GT(ranking.scenarios[each].strength, before.scenarios[each].strength) << tier << " " << name_of(each);
    }
    before = ranking;
  }
}

// With the garrison held to a formation without archers in generation 6, Yang went from 13% behind to 14% ahead.
TEST(Strength, AnArchersStandingDoesNotTurnOnTheGeneration) {
  const auto lead_of_yang = [](const std::string& generation) {
    const auto with = [&](const std::string& archer) {
      return strength_in(Scenario::Garrison, {generation, "tier=10", "truegold=5", "long_fei.stars=4", "petra.stars=4",
                                              archer + ".stars=5", archer + ".widget=0"});
    };
    return with("yang") / with("marlin");
  };
  EXPECT_GT(lead_of_yang("generation=6"), 1);
  EXPECT_NEAR(lead_of_yang("generation=6"), lead_of_yang("generation=7"), 0.03);
}

TEST(Strength, ThePlayerTakesTheFormationThatSuitsTheAccount) {
  const auto split_with = [](TroopClass strong) {
    Account account = account_of({"generation=4"});
    account.bonus[strong][Stat::Attack] = {2000};
    return rank_heroes(account).scenarios[Scenario::Garrison].split;
  };
  EXPECT_GE(split_with(TroopClass::Cavalry)[TroopClass::Cavalry], 30);
  EXPECT_GE(split_with(TroopClass::Archer)[TroopClass::Archer], 40);
}

TEST(Strength, AWidgetSkillWorksOnlyInItsRole) {
  // From level 1 to 2 Zoe's widget gains its defender skill; its stats rise alike in every role.
  const auto gain_in = [](Scenario scenario) {
    const auto strength = [&](const std::string& level) {
      return strength_in(scenario, {"generation=2", "zoe.stars=4", "zoe.widget=" + level});
    };
    return strength("2") / strength("1") / (strength("1") / strength("0"));
  };
  EXPECT_NEAR(gain_in(Scenario::Solo), 1, 0.002);
  EXPECT_NEAR(gain_in(Scenario::Defence), std::pow(1.05, 2.0 / 3), 0.002);
}

TEST(Joining, CountsOnlyHighFirstSkillsThatCaptainsAskFor) {
  const auto joining = [](std::vector<std::string> settings) {
    settings.emplace_back("generation=3");
    return strength_in(Scenario::Joining, settings);
  };
  const double plain = joining({"diana.stars=5"});
  const double at_level_5 = joining({"chenko.stars=4"});
  EXPECT_EQ(joining({"zoe.stars=5", "chenko.stars=2+5"}), plain);
  EXPECT_GT(joining({"chenko.stars=3"}), plain);
  EXPECT_LT(joining({"chenko.stars=3+5"}) - plain, (at_level_5 - plain) / 4);
  EXPECT_EQ(joining({"chenko.stars=5", "bonus.cavalry.attack=999"}), at_level_5);
  EXPECT_GT(joining({"chenko.stars=4", "yeonwoo.stars=4"}), at_level_5);
  EXPECT_EQ(joining({"chenko.stars=4", "yeonwoo.stars=4", "marches=1"}), joining({"chenko.stars=4", "marches=1"}));
}

TEST(Joining, TheUsualJoinersAreAmongThoseWhomCaptainsAskFor) {
  EXPECT_EQ(asked_joiners(Side::Attacker, 3), ids({"chenko", "amane", "yeonwoo", "amadeus"}));
  EXPECT_EQ(asked_joiners(Side::Defender, 1), ids({"saul", "gordon", "howard", "quinn", "fahd"}));
  for (int generation = 1; generation <= newest_generation(); ++generation) {
    for (const Side side : kEvery<Side>) {
      for (const Joiner& joiner : usual_joiners(side, generation)) {
        EXPECT_EQ(std::ranges::count(asked_joiners(side, generation), joiner.hero), 1);
      }
      for (const UsualArmy& army : usual_armies(side, generation)) {
        EXPECT_EQ(Lineup::of(army.leaders).members(), army.leaders);
        for (const HeroId hero : army.leaders) EXPECT_LE(hero_of(hero).generation, generation);
      }
    }
  }
}

// Three Lethality joiners and one of Attack give 1.75 x 1.25. Two of each give 1.5 x 1.5, and the bear feels no more.
TEST(Rank, SaysWhereOtherJoinersWouldDoBetterAndWhy) {
  const Ranking ranking = rank_heroes(account_of({"generation=1", "tier=6", "diana.stars=3"}));
  const auto& bear = ranking.scenarios[Scenario::Bear].better_joiners;
  ASSERT_TRUE(bear);
  EXPECT_EQ(bear->why, BetterJoiners::Why::DifferentBonuses);
  EXPECT_NEAR(to_factor(bear->gain).value, std::pow(1.5 * 1.5 / (1.75 * 1.25), 2), 1e-6);
  ASSERT_TRUE(ranking.scenarios[Scenario::Rally].better_joiners);
  EXPECT_EQ(ranking.scenarios[Scenario::Rally].better_joiners->why, BetterJoiners::Why::DefenceInAttack);
}

TEST(Rank, AHeroIsAsStrongAsTheBestLineupThatContainsIt) {
  const Account account = account_of({"generation=3", "zoe.stars=4", "eric.stars=3", "howard.stars=5", "petra.stars=2",
                                      "chenko.stars=5", "marlin.stars=3", "quinn.stars=4"});
  const Ranking ranking = rank_heroes(account);
  const Ranking with_eric = rank_heroes(account, {.pinned = {id("eric")}});
  for (const RankedHero& row : ranking.heroes) {
    const Ranking pinned = rank_heroes(account, {.pinned = {row.hero}});
    EXPECT_DOUBLE_EQ(row.scenarios[Scenario::Rally].strength, pinned.scenarios[Scenario::Rally].strength);
    EXPECT_LE(row.strength, ranking.strength * (1 + kSameScore));
    if (hero_of(row.hero).troop_class != TroopClass::Infantry) continue;
    EXPECT_DOUBLE_EQ(std::ranges::find(with_eric.heroes, row.hero, &RankedHero::hero)->strength, row.strength);
  }
  EXPECT_TRUE(std::ranges::is_sorted(ranking.heroes, std::greater{}, &RankedHero::strength));
}

TEST(Rank, LockedAndExcludedHeroesDoNotFight) {
  const Account account = account_of({"generation=3", "zoe.stars=2", "eric.stars=5", "petra.locked=yes"});
  const Ranking ranking = rank_heroes(account, {.excluded = {id("eric")}});
  EXPECT_EQ(ranking.scenarios[Scenario::Solo].leaders, std::vector{id("zoe")});
  EXPECT_TRUE(ranking.joins_defences.empty());
  EXPECT_EQ(ranking.heroes.size(), 1);
}

TEST(Rank, NoWholeSplitBeatsTheBestOne) {
  const Account account = test::realistic_account(8);
  Scorer scorer(account, {});
  const ScenarioResult solo = rank_heroes(scorer, Build(account)).scenarios[Scenario::Solo];
  double best = kNoScore;
  for (int infantry = 0; infantry <= 100; ++infantry) {
    for (int cavalry = 0; infantry + cavalry <= 100; ++cavalry) {
      const ScoredLineup at{.lineup = Lineup::of(solo.leaders),
                            .split = {{infantry, cavalry, 100 - infantry - cavalry}}};
      best = std::max(best, scorer.rescore(Scenario::Solo, at, account));
    }
  }
  ASSERT_TRUE(solo.best_split);
  EXPECT_NEAR(std::log(solo.best_split->strength), best, kSameScore);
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
