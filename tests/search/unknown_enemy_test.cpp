#include <algorithm>
#include <set>

#include "search/assessment.h"
#include "search/lineups/search.h"
#include "search/review.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;

KnownArmy typed(std::initializer_list<const char*> values) {
  KnownArmy army;
  for (const char* value : values) type_into(army, value);
  return army;
}

// Tier 10 infantry without heroes has no luck.
KnownArmy infantry(const char* troops) {
  return typed({troops, "split=100/0/0", "bonus=0", "tier=10,truegold=0", "leaders=none", "joiners=none"});
}

TEST(TypedArmy, AShortenedTotalIsARange) {
  EXPECT_EQ(typed({"troops=1.1M"}).size, (SizeRange{{1'100'000}, {1'199'999}}));
  EXPECT_EQ(typed({"troops=1,1m"}).size, (SizeRange{{1'100'000}, {1'199'999}}));
  EXPECT_EQ(typed({"troops=954.7K"}).size, (SizeRange{{954'700}, {954'799}}));
  EXPECT_EQ(typed({"troops=900k-1.2M"}).size, (SizeRange{{900'000}, {1'200'000}}));
  EXPECT_EQ(typed({"troops=1,100,000"}).size, (SizeRange{{1'100'000}, {1'100'000}}));
}

TEST(TypedArmy, NamingOneLeaderLeavesTheOthersUnknown) {
  EXPECT_FALSE(typed({"leaders=zoe"}).knows(ArmyFact::Leaders));
  EXPECT_TRUE(typed({"leaders=zoe,none"}).knows(ArmyFact::Leaders));
  EXPECT_TRUE(typed({"leaders=Zoe, Hilde, Marlin"}).knows(ArmyFact::Leaders));
}

TEST(TypedArmy, BadValuesAreRefusedWithKeyAndCause) {
  const auto refusal = [](const char* value) { return test::refusal_of([&] { typed({value}); }); };
  EXPECT_TRUE(mentions(refusal("trops=5"), "troops"));
  EXPECT_TRUE(mentions(refusal("troops"), "key and its value"));
  EXPECT_TRUE(mentions(refusal("troops=2M-1M"), "smaller end"));
  EXPECT_TRUE(mentions(refusal("split=60/20/30"), "110%"));
  EXPECT_TRUE(mentions(refusal("leaders=zoe,eric"), "cannot both lead"));
  EXPECT_TRUE(mentions(refusal("joiners=saul,saul,saul,saul,saul"), "four"));
  EXPECT_TRUE(mentions(refusal("archer.troops=5"), "whole army"));
  EXPECT_TRUE(mentions(refusal("tier=12"), "\"tier\""));
}

TEST(PlausibleArmies, ASizeAndBonusesAreNeverMadeUp) {
  EXPECT_EQ(fact_to_ask_for(typed({"bonus=500"})), ArmyFact::Size);
  EXPECT_EQ(fact_to_ask_for(typed({"troops=5000", "attack=500"})), ArmyFact::Bonuses);
  EXPECT_EQ(fact_to_ask_for(typed({"troops=5000", "archer.bonus=500"})), std::nullopt);
}

TEST(PlausibleArmies, KeepWhatIsKnownAndVaryTheRest) {
  const KnownArmy army = typed({"troops=1.1M", "split=64/36/0", "bonus=700", "leaders=hilde:4"});
  std::set<HeroId> leaders;
  std::set<Troops> sizes;
  for (const Fighter& fighter : plausible_armies(army, {.generation = 3})) {
    const ByClass<Troops> troops = troops_of(fighter);
    sizes.insert(total_of(troops));
    EXPECT_EQ(split_of(troops), (Split{{64, 36, 0}}));
    ASSERT_EQ(fighter.leaders.size(), 3);
    EXPECT_EQ(fighter.leaders[1], (Leader{hero_named("hilde").id, {{{4}, {4}, {4}}}}));
    leaders.insert({fighter.leaders[0].hero, fighter.leaders[2].hero});
  }
  EXPECT_GE(leaders.size(), 6);
  EXPECT_TRUE(std::ranges::all_of(leaders, [](HeroId hero) { return hero_of(hero).generation <= 3; }));
  EXPECT_GE(sizes.begin()->value, 1'100'000);
  EXPECT_GT(sizes.rbegin()->value, 1'190'000);
  EXPECT_LT(sizes.rbegin()->value, 1'200'000);
}

// A generation 8 hero with no stars already adds more than 60%.
TEST(PlausibleArmies, HoldNoHeroWhomTheBonusesRuleOut) {
  for (const Fighter& fighter : plausible_armies(typed({"troops=5000", "bonus=60"}), {.generation = 8})) {
    for (const Leader& leader : fighter.leaders) EXPECT_LT(hero_of(leader.hero).star_bonus({}).points, 60);
  }
  for (const Fighter& fighter : plausible_armies(typed({"troops=5000", "bonus=5"}), {.generation = 8})) {
    EXPECT_TRUE(fighter.leaders.empty());
  }
}

TEST(Buffs, PoolTogetherAndDivideByTheEnemysPenalties) {
  KnownFight fight{.own = infantry("troops=100"), .enemy = infantry("troops=100")};
  type_into(fight.own, "bonus=400");
  FightBuffs buffs;
  add_typed_buffs(buffs.own, "city_attack=20, giant_rhino=2,5,field_commander");
  add_typed_buffs(buffs.enemy, "city_enemy_attack=10");
  const StatBonuses shown =
      possible_fights(fight, Side::Defender, buffs, {}).shown.defender.bonus[TroopClass::Infantry];
  EXPECT_NEAR(shown[Stat::Attack].points, 500 * 1.225 / 1.1 - 100, 1e-9);
  EXPECT_NEAR(shown[Stat::Lethality].points, 415, 1e-9);
  EXPECT_NEAR(shown[Stat::Health].points, 400, 1e-9);
  EXPECT_TRUE(mentions(test::refusal_of([&] { add_typed_buffs(buffs.own, "city_attack=15"); }), "0, 10, 20"));
}

TEST(Buffs, OneThatAReportAlreadyHoldsIsNotCountedTwice) {
  KnownFight fight{.own = infantry("troops=100"), .enemy = infantry("troops=100")};
  type_into(fight.own, "bonus=450");
  fight.own.in_bonus.own_buffs[BuffKind::City][Stat::Attack] = {10};
  FightBuffs buffs;
  add_typed_buffs(buffs.own, "city_attack=20");
  const Battle battle = possible_fights(fight, Side::Attacker, buffs, {}).shown;
  EXPECT_NEAR(battle.attacker.bonus[TroopClass::Infantry][Stat::Attack].points, 550 / 1.1 * 1.2 - 100, 1e-6);
}

SearchRequest against_64500_infantry(const char* troops) {
  const KnownFight fight{.own = infantry(troops), .enemy = infantry("troops=64500")};
  return split_search(possible_fights(fight, Side::Attacker, {}, {}), {}, {});
}

Assessment of_all_infantry(const SearchRequest& request) {
  RankedLineup all_infantry{.lineup = {.split = {{100, 0, 0}}}};
  all_infantry.odds = odds_of(request, all_infantry.lineup, 32);
  return assess(request, all_infantry);
}

// Of two like armies the larger wins.
TEST(Assessment, TheSmallestSafeSizeIsTheNextRoundNumberAboveALikeEnemy) {
  const Assessment assessment = of_all_infantry(against_64500_infantry("troops=300000"));
  EXPECT_EQ(assessment.risk, FightRisk::Safe);
  EXPECT_EQ(assessment.smallest_safe, Troops{65'000});
}

TEST(Assessment, AHopelessFightIsSizedByASplitThatCanWinIt) {
  SearchRequest request = against_64500_infantry("troops=10000");
  const Assessment assessment = of_all_infantry(request);
  EXPECT_EQ(assessment.risk, FightRisk::Hopeless);
  ASSERT_TRUE(assessment.smallest_safe);
  const auto chance_with = [&](Troops troops) {
    request.troops = troops;
    return odds_of(request, {.split = {{50, 20, 30}}}, 2000).win_rate;
  };
  EXPECT_GT(chance_with(*assessment.smallest_safe), 0.93);
  EXPECT_LT(chance_with({assessment.smallest_safe->value * 9 / 10}), 0.93);
}

TEST(Orders, MembersMakeUpForWhatTheCaptainLacks) {
  AccountTroops captain{.march = {100'000}};
  captain.owned[TroopClass::Archer] = {5'000};
  const Orders orders = orders_for({{{{300'000}, {120'000}, {180'000}}}}, captain, true);
  EXPECT_EQ(orders.members, 5);
  EXPECT_EQ(orders.captain, (ByClass<Troops>{{{{50'000}, {20'000}, {5'000}}}}));
  EXPECT_EQ(orders.each_member, (ByClass<Troops>{{{{50'000}, {20'000}, {35'000}}}}));
  EXPECT_EQ(orders_for({{{{500}, {0}, {0}}}}, captain, true).members, 4);
}

// 10,000 infantry against 8,000 leaves 4,315, by hand.
TEST(Review, TellsAnOutcomeThatWePredictFromOneThatWeDoNot) {
  const KnownFight fight{.own = infantry("troops=10000"), .enemy = infantry("troops=8000")};
  const auto hindsight = [&](std::int64_t left) {
    Progress progress;
    return *review(possible_fights(fight, Side::Attacker, {}, {}), {{{left}, {0}}}, {}, {}, progress).hindsight;
  };
  EXPECT_TRUE(hindsight(4315).won);
  EXPECT_EQ(hindsight(4315).losses.own, 5685);
  EXPECT_EQ(hindsight(4315).share_no_worse, 1);
  EXPECT_EQ(hindsight(6000).share_no_worse, 0);
  EXPECT_EQ(hindsight(2000).share_no_better, 0);
}

}  // namespace
}  // namespace shardwise
