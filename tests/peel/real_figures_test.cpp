// Real accounts, as ReubeyWynne (kingslop) and jhalcrow typed them from the game.
#include <algorithm>

#include "peel/compose.h"
#include "peel/peel.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using Row = std::array<double, 4>;  // attack, defense, lethality, health
using Rows = std::array<Row, 3>;    // infantry, cavalry, archer
constexpr double kAllowedPoints = 0.15;

StatBonuses stats(Row row) { return {{{{row[0]}, {row[1]}, {row[2]}, {row[3]}}}}; }

Panel panel(Rows rows, Row squads = {}) {
  for (Row& row : rows) std::ranges::transform(row, squads, row.begin(), std::plus{});
  return {{stats(rows[0]), stats(rows[1]), stats(rows[2])}};
}

// Helm, gloves, chest and boots as level and mastery.
GearSet gear(std::array<std::pair<int, int>, 4> pieces) {
  GearSet set;
  for (const GearSlot slot : kEvery<GearSlot>) {
    const auto [level, mastery] = pieces.at(index_of(slot));
    set[slot] = GearPiece{level > 100 ? GearQuality::Red : GearQuality::Mythic, {level}, {mastery}};
  }
  return set;
}

LeaderBuild leader(std::string_view name, int step, int widget) { return {hero_named(name).id, {step}, {widget}}; }

StatBonuses passives(int helga_stars, StarStep amadeus) {
  StatBonuses sum = passive_bonus(hero_named("helga"), StarStep::of_stars(helga_stars));
  for (const Stat stat : kEvery<Stat>) sum[stat] += passive_bonus(hero_named("amadeus"), amadeus)[stat];
  return sum;
}

void expect_close(const Panel& actual, const Panel& expected) {
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      EXPECT_NEAR(actual[line][stat].points, expected[line][stat].points, kAllowedPoints)
          << name_of(line) << " " << name_of(stat);
    }
  }
}

void expect_both_ways(const Panel& vector, const Layers& layers, const Panel& report) {
  expect_close(compose(vector, layers), report);
  const Peeled peeled = peel(report, layers);
  EXPECT_TRUE(peeled.faults.empty());
  expect_close(peeled.vector, vector);
}

// In the next three the vector is the Bonus Overview. Amadeus's stars are on record and his passive follows from them;
// Helga's stars are not, so they are the one fitted number of each account.
TEST(RealAccounts, TruegoldFourWithThreeRallyWidgets) {
  expect_both_ways(
      panel({{{389.3, 373.6, 264.2, 257.0}, {326.5, 330.1, 244.0, 218.0}, {345.7, 349.3, 303.8, 296.6}}}),
      {.role = Role::Rally,
       .leaders = {leader("amadeus", 22, 4), leader("petra", 27, 3), leader("marlin", 30, 10)},
       .gear = {{gear({{{61, 3}, {133, 11}, {100, 7}, {65, 3}}}), gear({{{51, 2}, {34, 1}, {34, 1}, {48, 1}}}),
                 gear({{{131, 11}, {62, 2}, {62, 2}, {100, 6}}})}},
       .passives = passives(2, {22})},
      panel({{{631.5, 554.5, 468.7, 515.7}, {654.9, 574.5, 415.7, 307.2}, {698.6, 593.4, 693.9, 453.7}}}));
}

TEST(RealAccounts, TruegoldFiveInRedGear) {
  expect_both_ways(
      panel({{{211.8, 194.3, 203.5, 206.4}, {216.6, 209.1, 176.0, 176.0}, {234.9, 213.2, 187.5, 190.7}}},
            {180.2, 159.7, 51.1, 39.0}),
      {.role = Role::Rally,
       .leaders = {leader("amadeus", 24, 3), leader("petra", 29, 3), leader("marlin", 26, 6)},
       .gear = {{gear({{{106, 10}, {103, 11}, {103, 10}, {93, 7}}}), gear({{{90, 2}, {103, 10}, {100, 2}, {83, 2}}}),
                 gear({{{82, 7}, {101, 10}, {101, 10}, {101, 10}}})}},
       .passives = passives(4, {24})},
      panel({{{648.5, 542.4, 529.4, 487.3}, {748.6, 643.4, 415.7, 411.1}, {682.4, 569.0, 518.1, 479.7}}}));
}

TEST(RealAccounts, TruegoldTwoWithAnEpicLeaderAndAnIdleDefenderWidget) {
  expect_both_ways(
      panel({{{151.8, 141.6, 176.4, 164.0}, {131.6, 123.1, 166.6, 164.7}, {132.6, 123.1, 197.5, 188.5}}},
            {142.5, 136.0, 44.5, 34.3}),
      {.role = Role::Rally,
       .leaders = {leader("zoe", 30, 3), leader("chenko", 30, 0), leader("marlin", 24, 4)},
       .gear = {{gear({{{50, 2}, {60, 3}, {51, 3}, {50, 2}}}), gear({{{100, 3}, {50, 2}, {50, 2}, {61, 3}}}),
                 gear({{{121, 11}, {61, 3}, {60, 2}, {90, 4}}})}},
       .passives = passives(2, {0})},
      panel({{{538.5, 521.8, 348.3, 305.8}, {418.3, 403.3, 355.2, 277.0}, {465.7, 429.7, 500.0, 337.2}}}));
}

Layers buffed_fight() {
  Layers layers;
  layers.own_buffs[BuffKind::City] = stats({20, 0, 20, 0});
  layers.own_buffs[BuffKind::Pet] = stats({10, 10, 10, 10});
  layers.own_buffs[BuffKind::Appointment] = stats({5, 0, 0, 0});
  layers.enemy_penalties[BuffKind::Pet] = stats({0, 6, 4, 3.5});
  return layers;
}

// From two unbuffed reports of the same account.
Panel unbuffed() {
  return panel(
      {{{1960.8, 1933.2, 1802.9, 1801.1}, {1828.7, 1801.7, 1724.3, 1726.1}, {1831.5, 1801.4, 1742.7, 1737.6}}});
}

TEST(RealAccounts, BuffsPoolPenaltiesDivideAndAppointmentsAdd) {
  expect_both_ways(
      unbuffed(), buffed_fight(),
      panel({{{2585.6, 2009.9, 2278.6, 1920.5}, {2413.9, 1873.4, 2180.4, 1840.8}, {2417.4, 1873.2, 2203.3, 1853.0}}}));
}

TEST(PublishedLayers, KindsMultiplyAndPenaltiesSubtract) {
  const StatBonuses infantry = compose(unbuffed(), buffed_fight(), {RuleSet::Published})[TroopClass::Infantry];
  EXPECT_NEAR(infantry[Stat::Attack].points, 2626.9, 0.05);
  EXPECT_NEAR(infantry[Stat::Defense].points, 2014.5, 0.05);
  EXPECT_NEAR(infantry[Stat::Lethality].points, 2320.5, 0.05);
  EXPECT_NEAR(infantry[Stat::Health].points, 1924.7, 0.05);
}

TEST(RealAccounts, TwoWidgetSkillsAddBeforeMultiplying) {
  Layers layers{.role = Role::Solo, .leaders = {leader("ava", 30, 10), leader("yang", 30, 10)}};
  const auto infantry_lethality = [&] { return compose(unbuffed(), layers)[TroopClass::Infantry][Stat::Lethality]; };
  EXPECT_EQ(infantry_lethality().points, 1802.9);
  layers.role = Role::Rally;
  EXPECT_NEAR(infantry_lethality().points, 2373.7, kAllowedPoints);
  layers.leaders.pop_back();
  EXPECT_NEAR(infantry_lethality().points, 2088.3, kAllowedPoints);
}

TEST(RealAccounts, FullyBuiltCharlesAddsToInfantryOnly) {
  Layers layers{.leaders = {leader("charles", 30, 10)}};
  layers.gear.values.fill(gear({{{200, 20}, {200, 20}, {200, 20}, {200, 20}}}));
  const Row cavalry{1080.3, 1069.3, 993.9, 996.1};
  expect_both_ways(panel({{{1102.3, 1085.7, 1045.2, 1042.4}, cavalry, {}}}), layers,
                   panel({{{1952.8, 1936.2, 1805.7, 1802.9}, cavalry, {}}}));
}

TEST(Gear, MasteryMultipliesThePiece) {
  const auto helm = [](GearQuality quality, int shown, int mastery) {
    return gear_bonus({{gear_as_shown(quality, shown, {mastery})}})[Stat::Lethality].points;
  };
  EXPECT_NEAR(helm(GearQuality::Mythic, 50, 1), 35.75, 1e-9);
  EXPECT_NEAR(helm(GearQuality::Mythic, 50, 20), 97.5, 1e-9);
  EXPECT_NEAR(helm(GearQuality::Mythic, 66, 2), 45.72, 1e-9);
  EXPECT_NEAR(helm(GearQuality::Red, 2, 11), 107.10, 1e-9);
  EXPECT_NEAR(helm(GearQuality::Epic, 1, 0), 9.21, 1e-9);
}

TEST(Gear, MilestonesAccumulateAndIgnoreMastery) {
  expect_close({{gear_bonus(gear({{{200, 15}, {100, 10}, {180, 12}, {80, 0}}}))}}, panel({{{90, 60, 293, 298}}}));
}

TEST(Gear, ImpossiblePiecesAreNamed) {
  EXPECT_EQ(gear_fault({GearQuality::Red, {35}, {}}), "red gear has levels 100 to 200, not 35");
  EXPECT_EQ(gear_fault({GearQuality::Epic, {80}, {1}}), "epic gear has mastery up to 0, not 1");
  EXPECT_EQ(gear_fault({GearQuality::Mythic, {100}, {20}}), std::nullopt);
}

TEST(Peel, NegativeRemainderNamesTheLayer) {
  // Charles's stars alone give 650 points, more than the 300 shown; his widget's 160 fit.
  const Row shown{300, 700, 200, 200};
  const Peeled peeled = peel(panel({shown, shown, shown}), {.leaders = {leader("charles", 30, 10)}});
  ASSERT_EQ(peeled.faults.size(), 1);
  EXPECT_EQ(peeled.faults[0].step.layer, Layer::LeaderStars);
  EXPECT_TRUE(test::mentions(peeled.faults[0].message(),
                             "infantry attack falls from 300.0% to -350.5% on taking off the leader's stars"));
}

TEST(Peel, FigureBelowZeroAsksForTheEnemysPenalty) {
  const Panel shown = panel({{{0, -9.1, 0, 0}}});
  Layers layers;
  EXPECT_EQ(peel(shown, layers).faults.at(0).step.layer, Layer::EnemyPenalties);
  layers.enemy_penalties[BuffKind::City][Stat::Defense] = {10};
  EXPECT_TRUE(peel(shown, layers).faults.empty());
}

}  // namespace
}  // namespace shardwise
