#include <gtest/gtest.h>

#include <algorithm>

#include "benchmark/plan/steps.h"
#include "benchmark/why.h"
#include "tests/benchmark/seeded_accounts.h"

namespace shardwise {
namespace {

using test::account_of;

HeroId id(std::string_view name) { return hero_named(name).id; }

const HeroAdvice& advice_on(const Roadmap& roadmap, std::string_view hero) {
  const auto found = std::ranges::find(roadmap.heroes, id(hero), &HeroAdvice::hero);
  if (found == roadmap.heroes.end()) throw std::runtime_error("no verdict on " + std::string(hero));
  return *found;
}

// A hero who is not listed is one whom the player will never have.
Account closed(const std::vector<std::string>& settings) {
  Account account = account_of(settings);
  for (const Hero& hero : heroes()) {
    if (hero.generation <= account.generation)
      account.heroes.try_emplace(hero.id, AccountHero{.locked = true, .recruit_in = RecruitWait{}});
  }
  return account;
}

Roadmap advised(const Account& account, const PlanOptions& options = {}) {
  return make_roadmap(account, options, Depth::Advice);
}

TEST(Recruiting, FollowsTheHeroThePlayStyleAndTheCalendar) {
  const auto terms = [](std::string_view hero, const std::string& more) {
    return recruitment_of(account_of({"generation=2", "server_day=50", more}), id(hero));
  };
  const std::string free = "play_style=free_to_play";
  EXPECT_EQ(terms("zoe", free).route, Route::HeroRoulette);
  EXPECT_EQ(terms("zoe", free).gems, 15 * 1500);
  EXPECT_EQ(terms("marlin", free).route, Route::HallOfHeroes);
  EXPECT_EQ(terms("saul", free).route, Route::HallOfHeroes) << "the roulette has moved on";

  // Generation 3 comes on day 112, and generation 4 on day 195.
  EXPECT_EQ(terms("hilde", free).route, Route::HallOfHeroes);
  EXPECT_GE(terms("hilde", free).in_days, 112 - 50);
  EXPECT_GE(terms("jaeger", free).in_days, 195 - 50);
  EXPECT_LT(terms("petra", free).in_days, 195 - 50);
  EXPECT_EQ(terms("amadeus", free).in_days, std::nullopt);
  EXPECT_EQ(terms("amadeus", free).missing, Shards{20});

  EXPECT_TRUE(terms("hilde", "play_style=spender").costs_money);
  EXPECT_LT(terms("hilde", "play_style=spender").in_days, 14);
  EXPECT_EQ(terms("hilde", "hilde.recruit_in_days=5").in_days, 5);
  EXPECT_EQ(terms("marlin", "marlin.recruit_in_days=never").in_days, std::nullopt);
  EXPECT_EQ(terms("petra", "petra.recruit_in_days=1").in_days, 112 - 50);
}

TEST(Advice, NeverRecruitsWithGeneralShardsAndSaysWhatRecruitingWouldGive) {
  const std::vector<std::string> settings{"generation=2",   "server_day=50",   "play_style=free_to_play",
                                          "shards=480",     "zoe.stars=4",     "marlin.stars=4",
                                          "chenko.stars=3", "hilde.locked=yes"};
  const Roadmap roadmap = make_roadmap(closed(settings));
  for (const Plan* plan : {&roadmap.plan, &roadmap.advice.plan}) {
    EXPECT_EQ(std::ranges::count(plan->steps, id("hilde"), &Step::hero), 0);
  }
  const auto hilde =
      std::ranges::find(roadmap.recruits, id("hilde"), [](const Recruit& each) { return each.recruitment.hero; });
  ASSERT_NE(hilde, roadmap.recruits.end());
  EXPECT_EQ(hilde->recruitment.missing, Shards{10});
  EXPECT_EQ(hilde->target, StarStep::of_stars(4));
  EXPECT_EQ(hilde->general_shards, Shards{465});

  Account soon = closed(settings);
  soon.heroes.at(id("hilde")).recruit_in = RecruitWait{2};
  const Advice advice = advised(soon).advice;
  ASSERT_TRUE(advice.next);
  EXPECT_EQ(std::pair(advice.next->hero, advice.next->first_day), std::pair(id("hilde"), 2));
}

TEST(Advice, NeverWaitsForAnOlderHeroWhoWasNotSeen) {
  const Advice advice = advised(account_of({"generation=2", "server_day=50", "shards=480", "zoe.stars=4",
                                            "marlin.stars=4", "chenko.stars=3"}))
                            .advice;
  ASSERT_FALSE(advice.purchases.empty());
  for (const Purchase& purchase : advice.purchases) EXPECT_GE(hero_of(purchase.hero).generation, 2);
}

Account banker(int day, int income, int shards = 600) {
  return closed({"generation=5", "server_day=" + std::to_string(day), "income=" + std::to_string(income),
                 "shards=" + std::to_string(shards), "long_fei.stars=4", "thrud.stars=4", "vivian.stars=4"});
}

TEST(Advice, KeepsOnTheEveOfAGenerationAndSpendsWhenShardsArePlenty) {
  const Roadmap eve = advised(closed({"generation=4", "server_day=274", "income=100", "shards=600", "alcar.stars=4",
                                      "margot.stars=4", "rosa.stars=4"}));
  EXPECT_EQ(eve.outlook.recommendation, Recommendation::Save);
  ASSERT_TRUE(eve.advice.next);
  EXPECT_EQ(hero_of(eve.advice.next->hero).generation, 5);
  EXPECT_LT(eve.advice.next->first_day, 14);
  EXPECT_GT(eve.outlook.cost_now.points, 0);
  EXPECT_GT(eve.outlook.pays_back_in_days, eve.advice.next->first_day);

  const Roadmap rich = advised(banker(280, 5000));
  EXPECT_EQ(rich.advice.kept, Shards{0});
}

// Between spending and keeping lies a stretch in which neither is firm.
TEST(Advice, NeverTurnsFromOneFirmAnswerToAnother) {
  bool turned = false;
  Advice before = advised(banker(276, 400)).advice;
  for (int day = 278; day < 355; day += 4) {
    const Advice advice = advised(banker(day, 400)).advice;
    if (std::abs((advice.kept - before.kept).value) >= 300) {
      turned = true;
      EXPECT_TRUE(advice.close_call || before.close_call) << "day " << day;
    }
    before = advice;
  }
  EXPECT_TRUE(turned);
}

TEST(Advice, PlansTheWidgetThatANewHeroNeeds) {
  const Roadmap roadmap = advised(closed({"generation=8", "play_style=rally_leader", "shards=600", "income=0",
                                          "charles.stars=5", "charles.widget=10", "ava.stars=5", "ava.widget=10",
                                          "wee_woo.stars=5", "wee_woo.widget=10", "diego.stars=4", "diego.widget=0"}));
  const auto diego = std::ranges::find(roadmap.advice.purchases, id("diego"), &Purchase::hero);
  ASSERT_NE(diego, roadmap.advice.purchases.end());
  ASSERT_TRUE(diego->widget);
  EXPECT_EQ(diego->widget->to, WidgetLevel{10});
  EXPECT_EQ(diego->widget->widgets, 5 * (1 + 10) * 10 / 2);
  EXPECT_TRUE(diego->widget->essential);
}

TEST(Verdicts, FollowTheAdviceAndTheLineups) {
  const Roadmap roadmap = advised(closed(
      {"generation=8", "zoe.stars=5", "diego.stars=0", "liz.stars=3", "forrest.stars=2", "shards=40", "income=300"}));
  EXPECT_EQ(advice_on(roadmap, "liz").verdict, Verdict::Develop);
  EXPECT_EQ(advice_on(roadmap, "zoe").verdict, Verdict::Hold);
  EXPECT_EQ(advice_on(roadmap, "diego").reason, VerdictReason::BoughtLater);
  EXPECT_EQ(advice_on(roadmap, "forrest").verdict, Verdict::SetAside);

  const Roadmap poor = advised(closed({"generation=8", "zoe.stars=5", "diego.stars=0", "income=0"}));
  EXPECT_EQ(advice_on(poor, "diego").reason, VerdictReason::OutOfReach);
}

TEST(Crossovers, AreTheFirstStepAtWhichRankFieldsTheHero) {
  const Account account = account_of({"generation=4", "zoe.stars=4", "jabel.stars=4", "marlin.stars=4", "alcar.stars=1",
                                      "petra.stars=2", "rosa.stars=1", "forrest.stars=1"});
  int checked = 0;
  for (const char* name : {"alcar", "petra", "rosa", "forrest"}) {
    Progress unseen;
    const Explanation explanation = explain(account, {}, id(name), unseen);
    for (const Scenario scenario : {Scenario::Solo, Scenario::Garrison}) {
      const auto fielded_at = [&](int step) {
        Account raised = account;
        raised.heroes.at(id(name)).star_step = {step};
        return std::ranges::contains(rank_heroes(raised).scenarios[scenario].leaders, id(name));
      };
      const Crossover& crossover = explanation.crossovers[scenario];
      EXPECT_EQ(fielded_at(StarStep::kMax), crossover.standing != Standing::Never) << name;
      if (crossover.standing != Standing::Overtakes) continue;
      EXPECT_TRUE(fielded_at(crossover.step.value)) << name;
      EXPECT_FALSE(fielded_at(crossover.step.value - 1)) << name;
      ++checked;
    }
  }
  EXPECT_GT(checked, 3);
}

TEST(Doubts, AreRaisedOnlyWhereTheyChangeWhatToDo) {
  // Without the server's age, the next generation may come tomorrow or in eleven weeks.
  const Roadmap roadmap = make_roadmap(
      closed({"generation=5", "income=500", "shards=600", "long_fei.stars=3", "thrud.stars=4", "vivian.stars=4"}));
  const auto doubt_on = [&](FieldId field) {
    return *std::ranges::find_if(roadmap.doubts, [&](const Doubt& each) {
      return each.assumption && each.assumption->id == AssumptionId{AssumptionKind::OneValue, field};
    });
  };
  EXPECT_TRUE(doubt_on(field::kServerDay).changes_advice);
  EXPECT_FALSE(doubt_on(field::kMarch).changes_advice);
  for (const Doubt& doubt : roadmap.doubts) EXPECT_TRUE(!doubt.changes_advice || doubt.regret >= Percent{0.5});
}

TEST(Ladder, GivesWhatEachBudgetWouldIfAsked) {
  const Account account =
      closed({"generation=8", "shards=350", "zoe.stars=3", "eric.stars=2", "petra.stars=3", "marlin.stars=3"});
  const std::vector<Rung> ladder = make_roadmap(account).ladder;
  ASSERT_GT(ladder.size(), 4);
  for (const Rung& rung : ladder) {
    Account richer = account;
    richer.general_shards[Rarity::Mythic] = rung.mythic_shards;
    EXPECT_NEAR(rung.plan.strength_after / advised(richer).plan.strength_after, 1, 0.001);
  }
}

TEST(Roadmap, StopsWhenAsked) {
  struct StopsAfterOneStep : Progress {
    bool stop_requested() const override { return shown; }
    void show(std::string_view /*stage*/, double /*share_done*/) override { shown = true; }
    bool shown = false;
  } progress;
  EXPECT_THROW(make_roadmap(banker(300, 100), {}, Depth::Full, progress), Cancelled);
}

}  // namespace
}  // namespace shardwise
