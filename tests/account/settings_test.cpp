#include "account/settings.h"

#include "account/account_file.h"
#include "account/fighter.h"
#include "account/notation.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;

Account after(std::vector<std::string> settings) {
  Account account = parse_account(R"({"heroes": {"zoe": {"stars": 3}}})", "mine.json");
  apply_settings(account, settings, "--set");
  return account;
}
std::string refusal(const std::string& setting) {
  return test::refusal_of([&] { after({setting}); });
}
HeroId id(std::string_view name) { return hero_named(name).id; }

TEST(Stars, AreTakenAsPlayersSayThem) {
  for (const char* text : {"4", "4*", "4★", "4 stars", "4 Star", "4+0", "4.0"})
    EXPECT_EQ(parse_stars(text).value, 24) << text;
  for (const char* text :
       {"4+3", "4.3", "4-3", "4 3", "4 stars + 3", "4 stars 3 petals", "4 star tier 3", "4T3", "4*3"}) {
    EXPECT_EQ(parse_stars(text).value, 27) << text;
  }
  EXPECT_EQ(parse_stars("MAX").value, 30);
}

TEST(Stars, ThatCouldMeanTwoThingsOrNothingAreRefused) {
  EXPECT_TRUE(mentions(refusal("zoe.stars=4.5"), "write 4+3 or 4+5"));
  for (const char* text : {"6", "5+1", "4+6", "-1", "four", "4 moons", "24", "1+2+3", ".5"}) {
    EXPECT_TRUE(mentions(refusal(std::string("zoe.stars=") + text), "zoe.stars: ")) << text;
  }
}

TEST(Settings, TakeAnySpellingOfAHero) {
  for (const char* setting :
       {"Long Fei.widget=3", "long_fei.Widget = 3", "LONGFEI.widget=+3", "heroes.long-fei.widget=3"}) {
    EXPECT_EQ(after({setting}).heroes.at(id("long_fei")).widget.value, 3) << setting;
  }
  EXPECT_EQ(after({"wee & woo.stars=2"}).heroes.at(id("wee_woo")).star_step.value, 12);
}

TEST(Settings, HaveShortKeys) {
  const Account account =
      after({"shards=1,200", "shards.epic=5", "server age=200", "tier=9", "income=70", "style=Rally Leader"});
  EXPECT_EQ(account.general_shards[Rarity::Mythic].value, 1200);
  EXPECT_EQ(account.general_shards[Rarity::Epic].value, 5);
  EXPECT_EQ(account.monthly_income[Rarity::Mythic].value, 70);
  EXPECT_EQ(account.generation, 4);
  EXPECT_EQ(account.troops.kinds[TroopClass::Archer], (TroopKind{{9}, {0}}));
  EXPECT_EQ(account.play_style, PlayStyle::RallyLeader);
}

TEST(Settings, AreRefusedWithTheNearestKeyOrName) {
  EXPECT_TRUE(mentions(refusal("petr.stars=3"), "\"petra\""));
  EXPECT_TRUE(mentions(refusal("shard=3"), "did you mean \"shards\"?"));
  EXPECT_TRUE(mentions(refusal("zoe=3"), "zoe.stars=4"));
  EXPECT_TRUE(mentions(refusal("zoe.widget"), "is not key=value"));
  EXPECT_TRUE(mentions(refusal("report.role=rally"), "set on the folder"));
}

TEST(Settings, ApplyInAnyOrderAndTheLaterOfTwoWins) {
  EXPECT_EQ(after({"zoe.skills=5,5,4", "zoe.stars=4"}), after({"zoe.stars=1", "zoe.stars=4", "zoe.skills=5/5/4"}));
  EXPECT_TRUE(after({"zoe.locked=yes"}).heroes.at(id("zoe")).locked);
  EXPECT_TRUE(mentions(test::refusal_of([] { after({"zoe.stars=4", "zoe.locked=yes"}); }), "also given as locked"));
}

TEST(Settings, A1AValueThatDoesNotProveOwningRecruitsNobody) {
  for (const char* setting :
       {"petra.shards=5", "petra.widget=0", "petra.widgets_in_hand=20", "petra.recruit_in_days=9"}) {
    const Account account = after({setting});
    EXPECT_EQ(account.owned_heroes(), std::vector{id("zoe")}) << setting;
    EXPECT_EQ(account.generation, 2) << setting;
    EXPECT_EQ(parse_account(settings_json(typed_settings(account)).pretty(), "").owned_heroes().size(), 1U) << setting;
  }
  EXPECT_EQ(after({"petra.shards=5"}).heroes.at(id("petra")).shards.value, 5);
  // A widget does prove it, and the stars are then no higher than those of any hero of that rarity.
  EXPECT_EQ(
      after({"zoe.stars=5", "saul.stars=5", "jabel.stars=2", "petra.widget=1"}).owned(id("petra"))->star_step.value,
      12);
}

TEST(Settings, TakeWhatBearAndUpgradesNeed) {
  const Account account = after({"name=A=B 한", "style=bear", "marches=5", "rally_capacity=1,200,000",
                                 "troops.archers.owned=90 000", "zoe.widgets_in_hand=12", "hilde.recruit_in_days=never",
                                 "marlin.recruit_in_days=14 days", "gear xp=250000", "materials.satin=7", "charms=4",
                                 "charms.archer.2.3=6", "trap=5", "bear.points=2,400,000,000"});
  EXPECT_EQ(account.name, "A=B 한");
  EXPECT_EQ(account.play_style, PlayStyle::Bear);
  EXPECT_EQ(account.troops.marches, 5);
  EXPECT_EQ(account.troops.rally_capacity, Troops{1'200'000});
  EXPECT_EQ(account.troops.owned, (ByClass<std::optional<Troops>>{{std::nullopt, std::nullopt, Troops{90'000}}}));
  EXPECT_EQ(account.heroes.at(id("zoe")).widgets_in_hand, 12);
  EXPECT_EQ(account.heroes.at(id("hilde")).recruit_in, RecruitWait{});
  EXPECT_EQ(account.heroes.at(id("marlin")).recruit_in, RecruitWait{14});
  EXPECT_EQ(account.materials[Material::GearXp], 250'000);
  EXPECT_EQ(account.materials[Material::Mithril], std::nullopt);
  EXPECT_EQ(account.governor_gear[TroopClass::Archer][1].charms[2], CharmLevel{6});
  EXPECT_EQ(account.governor_gear[TroopClass::Infantry][0].charms[0], CharmLevel{4});
  EXPECT_EQ(account.bear, (BearRecord{TrapLevel{5}, 2'400'000'000}));
  EXPECT_EQ(static_cast<const Holdings&>(parse_account(settings_json(typed_settings(account)).pretty(), "")), account);
}

TEST(Settings, RefuseBadStockAndLevelsByName) {
  for (const std::string setting :
       {"materials.mithril=-1", "satin=2.5", "materials.mithrill=3", "charms.archer.1.1=23", "charms.archer.3.1=2",
        "marches=0", "trap=6", "zoe.recruit_in_days=soon", "zoe.recruit_in_days=-3", "chenko.widgets_in_hand=5"}) {
    EXPECT_TRUE(refusal(setting).starts_with(setting.substr(0, setting.find('=')) + ": ")) << refusal(setting);
  }
}

TEST(Settings, ForgottenValuesAreAssumedAgain) {
  Account account =
      after({"zoe.widget=3", "petra.stars=2", "gear.archer.helm=red +35 mastery 11", "satin=4", "hilde.shards=3"});
  for (const char* key : {"zoe.widget", "Petra", "gear.archer.helm", "satin", "hilde.shards"}) forget(account, key);
  EXPECT_EQ(account, after({}));
}

TEST(Heroes, NotSeenIsNeitherOwnedNorLocked) {
  const Account account = after({"saul.owned=no"});
  EXPECT_TRUE(account.heroes.at(id("saul")).locked);
  EXPECT_FALSE(account.heroes.contains(id("jabel")));
  EXPECT_EQ(account.owned_heroes(), std::vector{id("zoe")});
}

// Zoe at five stars gives 240.19 and her widget 60 at level 10; Amadeus's passive is 3 a star.
TEST(AccountFighter, CarriesLeaderWidgetGearAndPassives) {
  const Account account =
      after({"zoe.stars=5", "zoe.widget=5", "zoe.skills=5,4,5", "amadeus.stars=2", "tier=9",
             "bonus.infantry.attack=100", "bonus.infantry.lethality=50", "gear.infantry.helm=mythic +100 mastery 2"});
  const Fighter fighter = make_fighter(account, {.leaders = {id("zoe")}, .troops = {{{{600}, {0}, {400}}}}});
  EXPECT_NEAR(fighter.bonus[TroopClass::Infantry][Stat::Attack].points, 100 + 240.19, 0.01);
  EXPECT_NEAR(fighter.bonus[TroopClass::Infantry][Stat::Lethality].points, 50 + 30 + 60 + 6, 0.01);
  EXPECT_EQ(fighter.leaders.at(0).skill_levels, (SkillLevels{{{5}, {4}, {5}}}));
  EXPECT_EQ(fighter.squads,
            (std::vector<Squad>{{TroopClass::Infantry, {9}, {0}, {600}}, {TroopClass::Archer, {9}, {0}, {400}}}));
  EXPECT_EQ(joiner_of(account, id("amadeus")).skill_level.value, 3);
}

TEST(AccountFighter, SharesDivideAMarchWithoutLosingATroop) {
  EXPECT_EQ(divide_troops({100}, {{1, 1, 1}}), (ByClass<Troops>{{{{33}, {34}, {33}}}}));
  EXPECT_EQ(divide_troops({7}, {{60, 40, 0}}), (ByClass<Troops>{{{{4}, {3}, {0}}}}));
}

}  // namespace
}  // namespace shardwise
