#include "game/upgrade_costs.h"

#include <algorithm>

#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using enum GearQuality;
using enum Material;

TEST(UpgradeCosts, AFullRedPieceCostsWhatItsTablesAddUpTo) {
  const Price price = *gear_price({Mythic, {0}, {0}}, {Red, {200}, {20}});
  EXPECT_EQ(price.materials[Forgehammers].value, 10 * 20 * 21 / 2);
  EXPECT_EQ(price.materials[Mithril].value, 10 + 20 + 30 + 40 + 50);
  // Mastery 11 to 20, ascension, and the five gates.
  EXPECT_EQ(price.materials[MythicGear].value, 55 + 2 + (3 + 5 + 5 + 10 + 10));
  EXPECT_EQ(price.doubt, PriceDoubt::OneSource);
  EXPECT_EQ(gear_price({Mythic, {0}, {0}}, {Mythic, {3}, {0}})->materials[GearXp].value, 10 + 15 + 20);
}

TEST(UpgradeCosts, AscensionAndEachGateNeedTheirMasteryFirst) {
  EXPECT_FALSE(gear_price({Mythic, {100}, {9}}, {Red, {101}, {9}}));
  EXPECT_EQ(gear_price({Mythic, {100}, {9}}, {Red, {101}, {10}})->materials[MythicGear].value, 2);
  EXPECT_TRUE(gear_price({Red, {110}, {10}}, {Red, {119}, {10}}));
  EXPECT_FALSE(gear_price({Red, {110}, {10}}, {Red, {120}, {10}}));
  EXPECT_FALSE(gear_price({Epic, {80}, {0}}, {Mythic, {81}, {0}}));
  EXPECT_FALSE(gear_price({Mythic, {50}, {2}}, {Mythic, {49}, {3}}));
}

TEST(UpgradeCosts, AGateStopsAPieceThatLacksItsMithril) {
  Materials stock;
  stock[GearXp] = {1'000'000};
  stock[Mithril] = {9};
  stock[MythicGear] = {3};
  const auto top = [&] {
    return std::ranges::max(gear_within_reach({Red, {110}, {11}}, stock), {}, &GearPiece::level).level.value;
  };
  EXPECT_EQ(top(), 119);
  stock[Mithril] = {10};
  EXPECT_EQ(top(), 139);
}

TEST(UpgradeCosts, GovernorGearSaysWhereItsSourcesDiffer) {
  EXPECT_EQ(governor_price({0}, {2}).materials[Satin].value, 1'500 + 3'800);
  EXPECT_EQ(governor_price({0}, {22}).doubt, PriceDoubt::None);
  EXPECT_EQ(governor_price({42}, {43}).doubt, PriceDoubt::SourcesDiffer);
  EXPECT_EQ(last_known_governor_step().value, GovernorStep::kMax - 1);
  EXPECT_EQ(charm_bonus({5})[Stat::Health].points, 25);
  EXPECT_EQ(charm_price({3}, {5}).materials[CharmDesigns].value, 100 + 200);
}

}  // namespace
}  // namespace shardwise
