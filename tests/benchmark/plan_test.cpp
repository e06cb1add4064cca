#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <string>
#include <tuple>
#include <vector>

#include "benchmark/plan/likely_leaders.h"
#include "benchmark/plan/steps.h"
#include "tests/benchmark/plain_strength.h"
#include "tests/benchmark/seeded_accounts.h"

namespace shardwise {
namespace {

using test::account_of;

// The published costs, apart from the catalogue's.
int price(const Holdings& account, HeroId id, int from, int to) {
  constexpr std::array kStepCosts{1,  1,  2,  2,  2,  2,  5,  5,  5,   5,   5,   15,  15,  15,  15,
                                  15, 15, 40, 40, 40, 40, 40, 40, 100, 100, 100, 100, 100, 100, 100};
  const std::string& key = hero_of(id).key;
  const int unlock = key == "amadeus" ? 20 : key == "chenko" ? 40 : 10;
  return std::accumulate(kStepCosts.begin() + from, kStepCosts.begin() + to, account.owned(id) == nullptr ? unlock : 0);
}

bool takes_own_shards_only(HeroId id) { return hero_of(id).key == "amadeus" || hero_of(id).key == "helga"; }

Plan plan_with(Scorer& scorer) {
  const Prices prices(scorer.holdings(), scorer.options());
  return make_plan(scorer, prices, best_build(scorer, prices, {kFullEffort}));
}

Plan plan_for(const Holdings& account, const PlanOptions& options = {}) {
  Scorer scorer(account, options);
  return plan_with(scorer);
}

int target_of(const Plan& plan, std::string_view name) {
  int target = 0;
  for (const Step& step : plan.steps) target = step.hero == hero_named(name).id ? step.to.value : target;
  return target;
}

// Tries every purchase that the game allows, assuming nothing about strength.
class Exhaustive {
 public:
  explicit Exhaustive(const Holdings& account)
      : before_(account), account_(account), weights_(weights_of(account.play_style, {})), strength_(account) {}
  double best_strength() { return std::exp(best_from(before_.heroes.begin(), before_.general_shards)); }

 private:
  double best_from(std::map<HeroId, AccountHero>::const_iterator entry, const ByRarity<Shards>& purse) {
    if (entry == before_.heroes.end()) return strength_.score(account_, weights_);
    const auto& [id, hero] = *entry;
    double best = best_from(std::next(entry), purse);
    if (hero_of(id).generation > before_.generation || price(before_, id, 0, 0) > hero.shards.value) return best;
    AccountHero& raised = account_.heroes.at(id);
    raised.locked = false;
    for (int step = hero.locked ? 0 : hero.star_step.value + 1; step <= StarStep::kMax; ++step) {
      const int general = std::max(0, price(before_, id, hero.star_step.value, step) - hero.shards.value);
      ByRarity<Shards> left = purse;
      left[hero_of(id).rarity] -= {general};
      if (left[hero_of(id).rarity].value < 0 || (general > 0 && takes_own_shards_only(id))) break;
      raised.star_step = {step};
      best = std::max(best, best_from(std::next(entry), left));
    }
    raised = hero;
    return best;
  }

  const Holdings& before_;
  Holdings account_;
  Weights weights_;
  test::PlainStrength strength_;
};

// Three or four mythic heroes and two or three epic ones, who want more shards than there are. Some are locked.
Account contested_account(int seed) {
  test::Draws draws(seed);
  Account account = test::account_without_heroes(draws, draws.between(1, newest_generation()));
  account.general_shards[Rarity::Mythic] = {draws.between(80, 220)};
  account.general_shards[Rarity::Epic] = {draws.between(40, 120)};
  account.troops.marches = draws.between(1, 5);
  for (const Rarity rarity : {Rarity::Mythic, Rarity::Epic}) {
    const std::size_t count = account.heroes.size() + draws.between(0, 1) + (rarity == Rarity::Mythic ? 3 : 2);
    while (account.heroes.size() < count) {
      const Hero& hero = heroes()[draws.between(0, static_cast<int>(heroes().size()) - 1)];
      if (hero.rarity != rarity || (hero.generation > account.generation && !draws.one_in(40))) continue;
      AccountHero& seen = account.heroes[hero.id] = {.locked = draws.one_in(12)};
      seen.shards = {draws.one_in(2) ? draws.between(0, seen.locked ? 14 : 45) : 0};
      if (seen.locked) continue;
      seen.star_step = {draws.between(rarity == Rarity::Mythic ? 15 : 17, 24)};
      if (hero.widget) seen.widget = {draws.between(0, WidgetLevel::kMax)};
      if (draws.one_in(10)) seen.skill_lag = {1, 0, 1};
    }
  }
  return account;
}

// Takes the steps as a player would, checking each against the published rules.
Holdings follow(const Holdings& before, const Plan& plan) {
  Holdings account = before;
  for (const Step& step : plan.steps) {
    const Hero& who = hero_of(step.hero);
    AccountHero& hero = account.heroes.at(step.hero);
    const int cost = price(account, step.hero, step.from.value, step.to.value);
    EXPECT_EQ(step.from, hero.star_step);
    EXPECT_LE(who.generation, account.generation);
    EXPECT_EQ(step.own_shards.value, std::min(cost, hero.shards.value));
    EXPECT_EQ(step.general_shards.value, cost - step.own_shards.value);
    EXPECT_GE(hero.shards.value, price(account, step.hero, 0, 0)) << "general shards do not recruit";
    EXPECT_FALSE(takes_own_shards_only(step.hero) && step.general_shards.value > 0);
    EXPECT_GE((account.general_shards[who.rarity] -= step.general_shards).value, 0);
    hero.shards -= step.own_shards;
    hero.star_step = step.to;
    hero.locked = false;
  }
  EXPECT_EQ(account.general_shards, plan.unspent);
  return account;
}

TEST(Plan, EqualsExhaustiveSearchOnSmallAccounts) {
  constexpr int kAccounts = 100;
  int branching = 0;
  for (int seed = 1; seed <= kAccounts; ++seed) {
    SCOPED_TRACE(seed);
    const Account account = contested_account(seed);
    const Plan plan = plan_for(account);
    follow(account, plan);
    EXPECT_TRUE(plan.proof.proven);
    EXPECT_NEAR(plan.strength_after / Exhaustive(account).best_strength(), 1, 4 * kSameScore);
    branching += static_cast<int>(plan.proof.nodes > 1);
  }
  RecordProperty("branching", branching);
  EXPECT_GT(branching, kAccounts * 3 / 4);
}

// Every way of making one thing better that must show in strength.
std::vector<Holdings> improvements_of(const Holdings& account, const BestLineups& best) {
  std::vector<Holdings> better;
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) better.emplace_back(account).bonus[line][stat] += {5};
  }
  for (const HeroId hero : best[Scenario::Bear].lineup.members()) {
    const AccountHero& now = *account.owned(hero);
    if (now.star_step.value < StarStep::kMax) ++better.emplace_back(account).heroes.at(hero).star_step.value;
    if (hero_of(hero).widget && now.widget.value < WidgetLevel::kMax)
      ++better.emplace_back(account).heroes.at(hero).widget.value;
    better.emplace_back(account).gear[hero_of(hero).troop_class][GearSlot::Helm] = GearPiece{GearQuality::Epic, {1}};
  }
  better.emplace_back(account).troops.march += {1000};
  better.emplace_back(account).troops.marches = 6;
  TroopKind& kind =
      better.emplace_back(account).troops.kinds[kEvery<TroopClass>[account.troops.march.value / 1000 % 3]];
  if (kind.tier < Tier{10}) {
    ++kind.tier.value;
  } else {
    ++kind.truegold.value;
  }
  return better;
}

// Accounts with the same troops share the work done on skills, which keeps this test short.
Scorer scorer_of(const Holdings& account) {
  static std::map<TroopKind, Scorer> by_troops;
  return by_troops.try_emplace(account.troops.usual_kind(), account, PlanOptions{}).first->second.for_account(account);
}

TEST(Plan, OnRealisticAccountsEveryStepIsPossibleAndAnyImprovementRaisesStrength) {
  for (int seed = 1; seed <= 200; ++seed) {
    SCOPED_TRACE(seed);
    Account account = test::realistic_account(seed);
    account.general_shards[Rarity::Epic] = {7 * seed};
    Scorer scorer = scorer_of(account);
    const Plan plan = plan_with(scorer);
    const Holdings after = follow(account, plan);
    EXPECT_TRUE(plan.proof.proven);
    EXPECT_EQ(after, after_steps(account, plan.steps));
    Factor gain;
    for (const Step& step : plan.steps) gain *= to_factor(step.gain);
    EXPECT_NEAR(plan.strength_before * gain.value / plan.strength_after, 1, 1e-9);
    EXPECT_NEAR(scorer.rescore(scorer.best_lineups(Build(after)), after), std::log(plan.strength_after), kSameScore);
    for (const Stop& stop : stops_after(scorer, Prices(account, {}), Build(after))) {
      EXPECT_TRUE(!stop.next || stop.next->missing.value > 0) << "shards are idle while a gain remains";
    }

    // The improved account's best lineups are at least as strong as today's.
    const BestLineups best = scorer.best_lineups(Build(account));
    int place = 0;
    for (const Holdings& better : improvements_of(account, best)) {
      EXPECT_GT(scorer.rescore(best, better), scorer.weighted(best) + kSameScore) << "improvement " << place;
      ++place;
    }
  }
}

TEST(Plan, MoreShardsAreNeverWorse) {
  for (int seed = 1; seed <= 2; ++seed) {
    Account account = test::realistic_account(seed);
    double before = 0;
    for (const int shards : {0, 39, 40, 155, 300, 301, 640, 1'000, Shards::kMax}) {
      account.general_shards[Rarity::Mythic] = {shards};
      const double strength = plan_for(account).strength_after;
      EXPECT_GE(strength, before * (1 - 3 * kSameScore)) << "seed " << seed << ", " << shards << " shards";
      before = strength;
    }
  }
}

TEST(Plan, AFullRosterIsProvenAndQuickerSearchesComeClose) {
  Account account = test::full_roster(7, 6);
  account.general_shards[Rarity::Mythic] = {1000};
  Scorer scorer(account, {});
  const Prices prices(account, {});
  const Solution hasty = best_build(scorer, prices, {{.tolerance = 0.001, .max_work = 5'000}});
  const Solution best = best_build(scorer, prices, {kFullEffort});
  EXPECT_TRUE(best.proven());
  EXPECT_GT(hasty.score, best.score - 0.01);
  const Solution narrow =
      best_build(scorer, prices, {.effort = kFullEffort, .leaders = likely_leaders(scorer, prices)});
  EXPECT_GT(narrow.score, best.score - 0.01);
  EXPECT_GE(narrow.bound, best.score);
}

TEST(Plan, ASearchCutShortStillStatesATrueBound) {
  const Account account = test::realistic_account(2);
  Scorer scorer(account, {});
  const Prices prices(account, {});
  const Solution hasty = best_build(scorer, prices, {{.max_work = 3}});
  EXPECT_FALSE(hasty.proven());
  EXPECT_GE(hasty.bound, best_build(scorer, prices, {kFullEffort}).score);
}

TEST(Plan, ABenchedHeroIsTakenToTheSlotInOneStep) {
  const Plan plan = plan_for(account_of({"generation=6", "zoe.stars=5", "triton.stars=0", "shards=1065"}));
  ASSERT_FALSE(plan.steps.empty());
  EXPECT_GE(plan.steps.front().to.stars(), 3);
  EXPECT_GT(plan.steps.front().gain.points, 0);
  EXPECT_EQ(plan.steps.front().reason.displaces, std::vector{hero_named("zoe").id});
}

TEST(Plan, ShardsThatBuyNothingStayUnspentAndTheStopSaysWhatTheyWaitFor) {
  const Account account =
      account_of({"generation=6", "zoe.stars=5", "triton.stars=0", "triton.shards=9", "shards=30", "shards.rare=50"});
  Scorer scorer(account, {});
  const Plan plan = plan_with(scorer);
  EXPECT_TRUE(plan.steps.empty());
  const ByRarity<Stop> stops = stops_after(scorer, Prices(account, {}), Build(account));
  EXPECT_FALSE(stops[Rarity::Rare].next);
  const auto& [unspent, next] = stops[Rarity::Mythic];
  ASSERT_TRUE(next);
  EXPECT_EQ(unspent.value, 30);
  EXPECT_EQ(next->missing.value, price(account, next->hero, 0, next->to.value) - 9 - 30);
  const auto steps_with = [&](int shards) {
    Holdings richer = static_cast<const Holdings&>(account);
    richer.general_shards[Rarity::Mythic] += {shards};
    return plan_for(richer).steps.size();
  };
  EXPECT_EQ(steps_with(next->missing.value - 1), 0);
  EXPECT_EQ(steps_with(next->missing.value), 1);
}

TEST(Plan, AnEpicPileRaisesEveryJoinerWhomCaptainsAskFor) {
  const Plan plan =
      plan_for(account_of({"generation=3", "zoe.stars=5", "petra.stars=5", "marlin.stars=5", "chenko.stars=3",
                           "amane.stars=2", "yeonwoo.stars=2", "fahd.stars=2", "diana.stars=2", "shards.epic=3000"}));
  for (const char* joiner : {"chenko", "amane", "yeonwoo", "fahd"}) EXPECT_EQ(target_of(plan, joiner), 24) << joiner;
  EXPECT_EQ(target_of(plan, "diana"), 0);
  EXPECT_TRUE(plan.steps.at(0).reason.better_joiner);
}

TEST(Plan, WithFewEpicShardsARallyJoinerComesBeforeAGarrisonOne) {
  const Plan plan = plan_for(account_of({"generation=3", "zoe.stars=5", "petra.stars=5", "marlin.stars=5",
                                         "amane.stars=3", "fahd.stars=3", "shards.epic=300"}));
  EXPECT_EQ(std::tuple(target_of(plan, "amane"), target_of(plan, "fahd")), std::tuple(24, 0));
}

TEST(Plan, OnlyAStepThatRaisesSkillsNeedsManuals) {
  const auto step_with = [](const std::string& shards) {
    return plan_for(account_of({"generation=2", "zoe.stars=3+4", shards})).steps.back();
  };
  EXPECT_FALSE(step_with("shards=40").needs_manuals);
  EXPECT_TRUE(step_with("shards=140").needs_manuals);
  EXPECT_EQ(step_with("shards=140").skills, (SkillLevels{{{5}, {5}, {5}}}));
}

// Eric's skills all guard, so he holds every fight but does nothing for Bear Hunt, where Zoe's all strike.
TEST(Plan, AStepThatOwesItsPlaceToBearHuntSaysSoAndGoesWithItsWeight) {
  const Account account = account_of({"generation=3", "eric.stars=5", "eric.widget=10", "zoe.stars=3", "zoe.widget=0",
                                      "marlin.stars=3+5", "shards=400"});
  const Plan plan = plan_for(account, {.weights = Weights{{1, 1, 1, 1, 1, 5}}});
  ASSERT_EQ(target_of(plan, "zoe"), 24);
  for (const Step& step : plan.steps) EXPECT_EQ(step.reason.owed_to_bear, hero_of(step.hero).key == "zoe");
  EXPECT_EQ(target_of(plan_for(account, {.weights = Weights{{1, 1, 1, 1, 1, 0}}}), "zoe"), 0);
}

TEST(Plan, AJoinerIsWorthShardsUpToTheSkillCapAndNoFurther) {
  const Plan plan = plan_for(account_of({"generation=3", "chenko.stars=1", "shards.epic=2000"}),
                             {.weights = Weights{{0, 0, 0, 0, 1}}});
  ASSERT_FALSE(plan.steps.empty());
  EXPECT_EQ(plan.steps.back().to, StarStep::of_stars(4));
  EXPECT_EQ(plan.spent[Rarity::Epic].value, 40 + 115 + 300);
}

TEST(Plan, ABenchedPassiveTakesOwnShardsToAWholeStar) {
  const Plan plan =
      plan_for(account_of({"generation=6", "triton.stars=5", "helga.stars=1", "helga.shards=70", "shards=900"}),
               {.weights = Weights{{1, 1, 1, 1, 0}}});
  ASSERT_EQ(plan.steps.size(), 1);
  EXPECT_EQ(plan.steps[0].to, StarStep::of_stars(2));
  EXPECT_EQ(plan.steps[0].own_shards.value, 40);
}

TEST(Plan, GeneralShardsNeverRecruit) {
  EXPECT_TRUE(plan_for(account_of({"generation=2", "hilde.locked=yes", "hilde.shards=9", "shards=480"})).steps.empty());
  const Plan plan = plan_for(account_of({"generation=2", "hilde.locked=yes", "hilde.shards=14", "shards=6"}));
  ASSERT_EQ(plan.steps.size(), 1);
  const Step& step = plan.steps[0];
  EXPECT_EQ(std::tuple(step.from.value, step.to.value, step.unlock_shards.value, step.own_shards.value,
                       step.general_shards.value),
            std::tuple(0, 6, 10, 14, 6));
}

// A later step may gain more per shard than an earlier one only by building on it, as heroes multiply each other's
// gains.
TEST(Plan, NoLaterStepWouldHaveGainedMorePerShardInAnEarlierPlace) {
  for (int seed = 11; seed <= 16; ++seed) {
    const Account account = test::realistic_account(seed);
    const std::vector<Step> steps = plan_for(account).steps;
    Scorer scorer(account, {});
    const auto score = [&](const Build& build) { return scorer.score(build); };
    Build build(account);
    for (std::size_t i = 0; i + 1 < steps.size(); build.set(steps[i].hero, steps[i].to.value), ++i) {
      const Step& next = steps[i + 1];
      if (next.hero == steps[i].hero) continue;
      const Percent sooner = gain_between(score(build), score(build.with(next.hero, next.to.value)));
      EXPECT_LE(sooner.points * 100 / next.shards.value, steps[i].gain_per_100_shards.points * 1.05)
          << "seed " << seed << ", step " << i;
    }
  }
}

}  // namespace
}  // namespace shardwise
