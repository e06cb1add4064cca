#include <algorithm>

#include "game/catalogue.h"
#include "game/troops.h"
#include "tests/game/manuals_hero.h"

namespace shardwise {
namespace {

TEST(Catalogue, HoldsEveryHeroToGenerationEight) {
  EXPECT_EQ(std::ranges::count(heroes(), Rarity::Rare, &Hero::rarity), 4);
  EXPECT_EQ(std::ranges::count(heroes(), Rarity::Epic, &Hero::rarity), 8);
  EXPECT_EQ(std::ranges::count(heroes(), Rarity::Mythic, &Hero::rarity), 25);
  EXPECT_EQ(newest_generation(), 8);
}

TEST(Catalogue, HeroNamesAreTakenAsPlayersSpellThem) {
  EXPECT_EQ(hero_named("Long Fei").key, "long_fei");
  EXPECT_EQ(hero_named("wee & woo").key, "wee_woo");
  EXPECT_EQ(hero_named("WEE AND WOO").key, "wee_woo");
  EXPECT_EQ(test::refusal_of([] { hero_named("amadues"); }), "unknown hero \"amadues\"; did you mean \"amadeus\"?");
}

TEST(Catalogue, StarsCostThePublishedTotals) {
  const std::array totals{0, 10, 50, 165, 465, 1065};
  for (int stars = 0; stars <= 5; ++stars) EXPECT_EQ(shard_cost({}, StarStep::of_stars(stars)).value, totals.at(stars));
  EXPECT_EQ(shard_cost(StarStep{22}, StarStep{24}).value, 40 + 100);
}

TEST(Catalogue, AmadeusAtTwoStarsGivesWhatTheGameShows) {
  EXPECT_NEAR(hero_named("amadeus").star_bonus(StarStep::of_stars(2)).points, 82.6, 0.1);
}

TEST(Catalogue, ServerDayGivesTheGeneration) {
  EXPECT_EQ(generation_on_day(0), 1);
  EXPECT_EQ(generation_on_day(150), 3);
}

TEST(Catalogue, TruegoldNineAndTenFollowTheRule) {
  // 566 x 1.04 x 1.05^8 = 869.7, and 913.2 with one more level.
  EXPECT_EQ(base_stats(TroopClass::Infantry, {11}, {9}).attack, 869);
  EXPECT_EQ(base_stats(TroopClass::Infantry, {11}, {10}).attack, 913);
}

std::string manuals_file_with(std::string_view old_text, std::string_view new_text) {
  std::string text = test::manuals_hero_file();
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

TEST(UsersCatalogue, AddsAHeroAndAGenerationAsSpeculative) {
  const HeroCatalogue catalogue = read_catalogue_with(test::manuals_hero_file(), "heroes.json");
  const Hero& mira = catalogue.heroes.back();
  EXPECT_EQ(static_cast<std::size_t>(mira.id), heroes().size());
  EXPECT_NEAR(mira.star_bonus(StarStep::of_stars(5)).points, 937, 1e-9);
  EXPECT_NEAR(mira.star_bonus(StarStep::of_stars(2)).points, 937 * 82.68 / 260.21, 0.1);  // as Amadeus's stars go
  EXPECT_EQ(mira.skills.front().evidence.grade, Grade::Speculative);
  ASSERT_EQ(catalogue.generations.size(), 10);
  EXPECT_EQ(catalogue.generations[8].first_day, generations()[8].first_day);
  EXPECT_EQ(catalogue.generations[8].roulette_hero, mira.id);
  EXPECT_EQ(catalogue.generations[9].first_day, 700);
}

TEST(UsersCatalogue, AKnownKeyReplacesThatHeroInPlace) {
  const HeroCatalogue catalogue = read_catalogue_with(R"({"heroes": {"quinn": {"name": "Quinn", "class": "archer",
    "rarity": "epic", "generation": 1, "star_curve": "epic", "skills": [{"name": "Rest"}]}}})",
                                                      "heroes.json");
  EXPECT_EQ(catalogue.heroes.size(), heroes().size());
  EXPECT_FALSE(catalogue.heroes[static_cast<std::size_t>(hero_named("quinn").id)].skills.front().fights());
}

TEST(UsersCatalogue, AFaultIsRefusedByItsKeyAndCause) {
  struct Fault {
    const char* right;
    const char* wrong;
    const char* refusal;
  };
  for (const auto& [right, wrong, refusal] : {
           Fault{"\"archer\"", "\"wizard\"", "heroes.json: heroes.mira.class"},
           Fault{"\"mira\"", "\"mi.ra\"", "small letters"},
           Fault{"\"Mira\"", "\"Marlin\"", "already names Marlin"},
           Fault{"\"five_star_bonus\"", "\"five_stars_bonus\"", "five_star_bonus"},
           Fault{"\"mythic\"", "\"epic\"", "only they, have a widget"},
           Fault{"\"chance\": 40", "\"chance\": 140", "at most 100%"},
           Fault{"\"always\"", "\"always\", \"chance\": 40", "always on"},
           Fault{"\"kind\": \"extra_hit\"", "\"kind\": \"dodge\"", "rolled on each hit"},
           Fault{"\"kind\": \"extra_hit\"", "\"op\": \"enemy_attack_down\"", "a round later"},
           Fault{"\"first_day\": 700", "\"first_day\": 70", "first_day"},
           Fault{"\"number\": 10", "\"number\": 12", "number"},
           Fault{"\"roulette_hero\": \"mira\"", "\"roulette_hero\": \"zoe\"", "a hero of this generation"},
       }) {
    const std::string text = manuals_file_with(right, wrong);
    EXPECT_TRUE(test::mentions(test::refusal_of([&] { read_catalogue_with(text, "heroes.json"); }), refusal));
  }
}

TEST(UsersCatalogue, CannotChangeOnceItIsInUse) {
  const std::size_t count = heroes().size();
  EXPECT_TRUE(test::mentions(test::refusal_of([] { use_catalogue_with(test::manuals_hero_file(), "heroes.json"); }),
                             "only as Shardwise starts"));
  EXPECT_EQ(heroes().size(), count);
}

}  // namespace
}  // namespace shardwise
