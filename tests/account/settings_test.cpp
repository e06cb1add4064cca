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
  EXPECT_TRUE(after({"zoe.stars=4", "zoe.locked=yes"}).heroes.at(id("zoe")).locked);
}

TEST(Settings, ForgottenValuesAreAssumedAgain) {
  Account account = after({"zoe.widget=3", "petra.stars=2", "gear.archer.helm=red +35 mastery 11"});
  for (const char* key : {"zoe.widget", "Petra", "gear.archer.helm"}) forget(account, key);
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
