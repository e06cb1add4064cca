#include <gtest/gtest.h>
#include <oneapi/tbb/global_control.h>

#include "benchmark/strength/rank.h"
#include "report/roadmap/results_json.h"
#include "tests/benchmark/seeded_accounts.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::account_of;
using test::mentions;

HeroId id(std::string_view name) { return hero_named(name).id; }

const HeroAdvice& advice_on(const Roadmap& roadmap, std::string_view hero) {
  return *std::ranges::find(roadmap.heroes, id(hero), &HeroAdvice::hero);
}

// With nothing assumed, so that there is little to plan again.
Account settled(const std::vector<std::string>& settings) {
  Account account = account_of(settings);
  account.assumptions.clear();
  return account;
}

TEST(Verdicts, FollowThePlanAndTheLineups) {
  const Roadmap roadmap = make_roadmap(
      account_of({"generation=6", "zoe.stars=5", "triton.stars=0", "sophia.stars=3", "forrest.stars=2", "shards=40"}),
      {}, Depth::Brief);
  EXPECT_EQ(advice_on(roadmap, "sophia").verdict, Verdict::Develop);
  EXPECT_EQ(advice_on(roadmap, "zoe").verdict, Verdict::Hold);
  EXPECT_EQ(advice_on(roadmap, "triton").verdict, Verdict::Hold);
  EXPECT_EQ(advice_on(roadmap, "forrest").verdict, Verdict::SetAside);
}

TEST(Verdicts, AHeroOutOfReachIsSetAside) {
  const Roadmap roadmap =
      make_roadmap(account_of({"generation=6", "zoe.stars=5", "howard.stars=5", "triton.stars=0", "income=0"}),
                   {.weights = Weights{{1, 1, 1, 1, 0}}}, Depth::Brief);
  EXPECT_EQ(advice_on(roadmap, "triton").verdict, Verdict::SetAside);
}

TEST(Crossovers, AreTheFirstStepAtWhichRankFieldsTheHero) {
  const Account account = test::realistic_account(4);
  int checked = 0;
  Scorer scorer(account, {});
  const Build today(account);
  for (const HeroAdvice& advice : make_roadmap(account, {}, Depth::Brief).heroes) {
    for (const Scenario scenario : {Scenario::Solo, Scenario::Garrison}) {
      const auto fielded_at = [&](int step) {
        const Build build = today.with(advice.hero, step);
        return std::ranges::max(scorer.score(scenario, scorer.lineups(scenario, build), build), {},
                                &ScoredLineup::score)
            .lineup.contains(advice.hero);
      };
      const Crossover& crossover = advice.crossovers[scenario];
      SCOPED_TRACE(hero_of(advice.hero).key + " " + crossover.text);
      EXPECT_EQ(fielded_at(StarStep::kMax), crossover.standing != Standing::Never);
      if (crossover.standing != Standing::Overtakes) continue;
      EXPECT_TRUE(fielded_at(crossover.step.value));
      EXPECT_FALSE(fielded_at(crossover.step.value - 1));
      ++checked;
    }
  }
  EXPECT_GT(checked, 3);
}

TEST(Outlook, SavesOnTheEveOfABetterGenerationAndSpendsLongBeforeIt) {
  const auto outlook_on = [](const std::string& day, const std::string& income) {
    return *make_roadmap(settled({"generation=5", "server_day=" + day, "income=" + income, "shards=600",
                                  "long_fei.stars=4", "thrud.stars=4", "vivian.stars=4"}))
                .outlook;
  };
  const Outlook eve = outlook_on("349", "0");
  EXPECT_EQ(eve.recommendation, Recommendation::Save);
  EXPECT_GT(eve.cost_now.points, 0);
  EXPECT_GT(eve.pays_back_in_days, eve.timeline[0].days);
  EXPECT_EQ(eve.timeline.size(), 4);
  EXPECT_EQ(eve.timeline[1].newcomers[1].obtained_by, "Hero Roulette and Swordland Shop");
  EXPECT_LT(eve.saving_plan.spent[Rarity::Mythic].value, 600);
  EXPECT_EQ(outlook_on("280", "5000").recommendation, Recommendation::Spend);
}

TEST(Outlook, NeverSpendsMoreThanHasArrived) {
  const Roadmap roadmap =
      make_roadmap(settled({"generation=5", "shards=300", "zoe.stars=2", "jabel.stars=3", "saul.stars=2"}));
  for (const auto way : {&Period::spending, &Period::saving}) {
    Shards purse{300};
    for (const Period& period : roadmap.outlook->timeline) {
      purse += period.mythic_income;
      for (const Purchase& purchase : (period.*way).purchases) {
        purse -= purchase.general_shards;
        EXPECT_LE(hero_of(purchase.hero).generation, period.generation);
      }
      EXPECT_EQ(purse, (period.*way).mythic_saved);
      EXPECT_GE(purse.value, 0);
    }
  }
}

TEST(Doubts, AnAssumptionThatChangesAStepFlagsItWithItsScreenshot) {
  const Roadmap roadmap =
      make_roadmap(account_of({"generation=8", "shards=300", "jabel.stars=3", "jabel.widget=4", "hilde.stars=3"}));
  const Doubt& widget = *std::ranges::find(roadmap.doubts, "heroes.hilde.widget", &Doubt::id);
  EXPECT_TRUE(widget.changes_plan);
  const std::vector<Flag>& flags = roadmap.plan.steps.at(0).flags;
  const auto flag = std::ranges::find(flags, widget.screenshot, &Flag::screenshot);
  ASSERT_NE(flag, flags.end());
  EXPECT_EQ(flag->change, "Jabel gets nothing");
  EXPECT_FALSE(std::ranges::find(roadmap.doubts, "troops.march", &Doubt::id)->changes_plan);
  EXPECT_EQ(std::ranges::count(roadmap.doubts, DoubtKind::Mechanic, &Doubt::kind), kCountOf<Switch>);
  EXPECT_EQ(std::ranges::count(roadmap.doubts, DoubtKind::RuleSet, &Doubt::kind), 1);
}

TEST(Finalists, TwinsTieAndAClearLoserDoesNot) {
  const auto finalists_beside = [](const std::string& rival) {
    return make_roadmap(settled({"generation=8", "shards.epic=300", "chenko.stars=3", rival}),
                        {.weights = Weights{{0, 0, 0, 0, 1}}});
  };
  const Roadmap twins = finalists_beside("yeonwoo.stars=3");
  ASSERT_FALSE(twins.finalists.empty());
  EXPECT_TRUE(twins.finalists[0].tie);
  EXPECT_FALSE(twins.plan.steps.at(0).ties.empty());

  const Roadmap clear = make_roadmap(settled({"generation=8", "shards=300", "diego.stars=3", "jabel.stars=3"}));
  ASSERT_FALSE(clear.finalists.empty());
  EXPECT_FALSE(clear.finalists.back().tie);
}

TEST(Alternatives, AHeroNotSeenGetsNoStepButIsPointedOut) {
  const Roadmap roadmap =
      make_roadmap(settled({"generation=2", "shards=500", "howard.stars=4", "jabel.stars=5", "saul.stars=5"}));
  EXPECT_TRUE(roadmap.plan.steps.empty());
  EXPECT_EQ(roadmap.heroes.size(), 3);
  const auto zoe = std::ranges::find(roadmap.prospects, id("zoe"), &Prospect::hero);
  ASSERT_NE(zoe, roadmap.prospects.end());
  EXPECT_EQ(zoe->target, StarStep::of_stars(4));
  EXPECT_TRUE(mentions(zoe->obtained_by, "Hero Roulette"));
}

TEST(Alternatives, RungsAndWidgetsAreWhatTheyWouldBeIfAsked) {
  const Account account = settled({"generation=8", "shards=350", "zoe.stars=3", "eric.stars=2", "petra.stars=3",
                                   "petra.widget=1", "marlin.stars=3"});
  const Roadmap roadmap = make_roadmap(account);
  for (const Rung& rung : roadmap.ladder) {
    Account richer = account;
    richer.general_shards[Rarity::Mythic] = rung.mythic_shards;
    EXPECT_NEAR(rung.plan.strength_after / make_roadmap(richer, {}, Depth::Brief).plan.strength_after, 1, 1e-6);
  }
  const WidgetAdvice& petra = *std::ranges::find(roadmap.widgets, id("petra"), &WidgetAdvice::hero);
  EXPECT_EQ(std::pair(petra.to.value, petra.widgets), std::pair(2, 10));
  Holdings after = after_steps(account, roadmap.plan.steps);
  after.heroes.at(id("petra")).widget = petra.to;
  EXPECT_NEAR(rank_heroes(after).strength / roadmap.plan.strength_after, to_factor(petra.gain).value, 1e-7);
}

TEST(Roadmap, OddAccountsGetWholeAnswers) {
  const std::vector<std::vector<std::string>> accounts{
      {"generation=1"},
      {"generation=8", "diana.stars=0", "march=1", "tier=1", "shards=1000000", "shards.epic=1000000"},
      {"generation=1", "luna.stars=2", "luna.shards=500", "amadeus.locked=yes", "amadeus.shards=19", "shards=900",
       "server_day=900"}};
  for (const auto& settings : accounts) {
    const Roadmap roadmap = make_roadmap(settled(settings));
    EXPECT_GE(roadmap.plan.strength_after, roadmap.plan.strength_before);
    EXPECT_FALSE(roadmap.notes.empty());
    const std::string json = to_json(roadmap).line();
    for (const char* sign : {"nan", "inf%", "percent\":null", "strength\":null"})
      EXPECT_EQ(json.find(sign), std::string::npos) << settings.back() << sign;
  }
}

TEST(Roadmap, IsTheSameOnAnyNumberOfThreads) {
  const Account account = account_of({"generation=7", "shards=420", "zoe.stars=2", "jabel.stars=3", "hilde.stars=2",
                                      "saul.stars=2", "marlin.stars=1"});
  const std::string on_many = to_json(make_roadmap(account)).line();
  const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
  EXPECT_EQ(to_json(make_roadmap(account)).line(), on_many);
}

}  // namespace
}  // namespace shardwise
