#include <algorithm>

#include "game/catalogue.h"
#include "tests/harness/testing.h"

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

TEST(Catalogue, FaultyDataIsRefusedByKey) {
  const std::string text = R"({"heroes": {"mira": {"name": "Mira", "class": "wizard"}}})";
  EXPECT_TRUE(test::mentions(test::refusal_of([&] { read_catalogue_with(text, "heroes.json"); }),
                             "heroes.json: heroes.mira.class"));
}

}  // namespace
}  // namespace shardwise
