#include <gtest/gtest.h>

#include <numeric>

#include "benchmark/plan/steps.h"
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

Plan plan_for(const Holdings& account, const PlanOptions& options = {}) {
  Scorer scorer(account, options);
  const Prices prices(account, options);
  return make_plan(scorer, prices, best_build(scorer, prices, {kFullEffort}));
}

// Tries every affordable build and every lineup of each, assuming nothing about strength.
class Exhaustive {
 public:
  explicit Exhaustive(const Holdings& account) : account_(account), scorer_(account, {}) {}
  double best_strength() {
    return std::exp(best_from(account_.heroes.begin(), Build(account_), account_.general_shards));
  }

 private:
  double score(const Build& build) {
    ByScenario<ScoredLineup> best;
    for (const Scenario each : kEvery<Scenario>)
      best[each] = std::ranges::max(scorer_.score(each, scorer_.lineups(each, build), build), {}, &ScoredLineup::score);
    return scorer_.weighted(best);
  }

  double best_from(std::map<HeroId, AccountHero>::const_iterator entry, const Build& build,
                   const ByRarity<Shards>& purse) {
    if (entry == account_.heroes.end()) return score(build);
    const auto& [id, hero] = *entry;
    double best = best_from(std::next(entry), build, purse);
    for (int step = build[id] + 1; step <= StarStep::kMax && hero_of(id).generation <= account_.generation; ++step) {
      const int general = std::max(0, price(account_, id, hero.star_step.value, step) - hero.shards.value);
      ByRarity<Shards> left = purse;
      left[hero_of(id).rarity] -= {general};
      if (left[hero_of(id).rarity].value < 0 || (general > 0 && takes_own_shards_only(id))) break;
      best = std::max(best, best_from(std::next(entry), build.with(id, step), left));
    }
    return best;
  }

  const Holdings& account_;
  Scorer scorer_;
};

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
  int with_a_choice = 0;
  for (int seed = 1; seed <= 300; ++seed) {
    SCOPED_TRACE(seed);
    const Account account = test::small_account(seed);
    const Plan plan = plan_for(account);
    follow(account, plan);
    EXPECT_TRUE(plan.proof.proven);
    EXPECT_NEAR(plan.strength_after / Exhaustive(account).best_strength(), 1, 1e-6);
    with_a_choice += static_cast<int>(plan.proof.nodes > 1);
  }
  EXPECT_GT(with_a_choice, 80);
}

TEST(Plan, KeepsToTheBudgetAndRankConfirmsIt) {
  for (int seed = 1; seed <= 16; ++seed) {
    SCOPED_TRACE(seed);
    Account account = test::realistic_account(seed);
    account.general_shards[Rarity::Epic] = {20 * seed};
    const Plan plan = plan_for(account);
    const Holdings after = follow(account, plan);
    EXPECT_EQ(after, after_steps(account, plan.steps));
    EXPECT_NEAR(rank_heroes(after).strength / plan.strength_after, 1, 1e-8);
    Factor gain;
    for (const Step& step : plan.steps) gain *= to_factor(step.gain);
    EXPECT_NEAR(plan.strength_before * gain.value / plan.strength_after, 1, 1e-9);
  }
}

TEST(Plan, MoreShardsAreNeverWorse) {
  for (int seed = 1; seed <= 4; ++seed) {
    Account account = test::realistic_account(seed);
    double before = 0;
    for (const int shards : {0, 39, 40, 155, 300, 301, 640, 1'000, Shards::kMax}) {
      account.general_shards[Rarity::Mythic] = {shards};
      const double strength = plan_for(account).strength_after;
      EXPECT_GE(strength, before * (1 - 1e-6)) << "seed " << seed << ", " << shards << " shards";
      before = strength;
    }
  }
}

TEST(Plan, AFullRosterIsProvenOrWithinHalfAPerCent) {
  for (const int highest_step : {0, 20})
    EXPECT_LE(plan_for(test::full_roster(7, highest_step)).proof.bound.points, 0.5);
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
  EXPECT_NE(plan.steps.front().reason.find("from Zoe"), std::string::npos) << plan.steps.front().reason;
}

TEST(Plan, ShardsThatBuyNothingStayUnspent) {
  const Plan plan =
      plan_for(account_of({"generation=6", "zoe.stars=5", "triton.stars=0", "triton.shards=9", "shards=30"}));
  EXPECT_TRUE(plan.steps.empty());
  EXPECT_EQ(plan.unspent[Rarity::Mythic].value, 30);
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

TEST(Plan, RecruitingIsPartOfTheFirstStep) {
  const Plan plan = plan_for(account_of({"generation=2", "zoe.locked=yes", "zoe.shards=4", "shards=16"}));
  ASSERT_EQ(plan.steps.size(), 1);
  const Step& step = plan.steps[0];
  EXPECT_EQ(std::tuple(step.from.value, step.to.value, step.unlock_shards.value, step.own_shards.value,
                       step.general_shards.value),
            std::tuple(0, 6, 10, 4, 16));
}

// A later step may gain more per shard than an earlier one only by building on it, as heroes multiply each other's
// gains.
TEST(Plan, NoLaterStepWouldHaveGainedMorePerShardInAnEarlierPlace) {
  for (int seed = 11; seed <= 20; ++seed) {
    const Account account = test::realistic_account(seed);
    const std::vector<Step> steps = plan_for(account).steps;
    Scorer scorer(account, {});
    const auto score = [&](const Build& build) { return Contenders(scorer, build).score_at(build); };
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
