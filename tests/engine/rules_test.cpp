// Published figures, and fights worked out from the written rules by other means.
#include "engine/battle/casualties.h"
#include "engine/battle/damage.h"
#include "engine/battle_log.h"
#include "engine/expected/expected.h"
#include "tests/engine/battles.h"

namespace shardwise {
namespace {

using namespace test;

constexpr Rules kPublished{RuleSet::Published};

BattleLog log_of(const Battle& battle, const Rules& rules = {}) { return log_expected(compile(battle, rules)); }

double first_round_kills(const BattleLog& log, Side side, TroopClass target) {
  double kills = 0;
  for (const LoggedStrike& strike : log.rounds.front().strikes) {
    if (strike.blow.side == side && strike.blow.target == target) kills += strike.kills;
  }
  return kills;
}

TEST(Damage, ThePublishedAnchorKills189) {
  Battle battle{army_of({{40'233, 38'639, 0}}), army_of({{100'000, 0, 0}})};
  battle.attacker.squads.front().base = {491, 1};
  battle.attacker.bonus[kInfantry] = {{{{293.66}, {0}, {251.82}, {0}}}};
  battle.attacker.effects = {{.op = Op::Attack, .size = {26}}};
  battle.defender.squads.front().base = {1, 1200};
  battle.defender.bonus[kInfantry] = {{{{0}, {200}, {0}, {610.53}}}};
  EXPECT_NEAR(strike_power(40'233.0) * compile(battle, {}).army_scale(), 56'331.671, 1e-3);
  EXPECT_NEAR(log_of(battle).rounds[0].strikes[0].kills, 188.696, 1e-3);
  EXPECT_EQ(log_of(battle, kPublished).rounds[0].strikes[0].kills, 189);
  EXPECT_EQ(replay(compile(battle, kPublished), 1).rounds[0].strikes[0].kills, 189);
}

Battle infantry_duel() { return {army_of({{10'000, 0, 0}}, 10), army_of({{8'000, 0, 0}}, 10)}; }

TEST(Damage, DeathsCarryTheirFractions) {
  const BattleLog log = log_of(infantry_duel());
  EXPECT_NEAR(first_round_kills(log, Side::Attacker, kInfantry), 29.814, 1e-3);
  EXPECT_NEAR(first_round_kills(log, Side::Defender, kInfantry), 26.667, 1e-3);
  EXPECT_EQ(log.outcome.rounds, 335);
  EXPECT_NEAR(log.outcome.left(Side::Attacker), 4315, 1);
}

TEST(Damage, ThePublishedRulesRoundUpAndTire) {
  const Outcome outcome = fight_expected(compile(infantry_duel(), kPublished));
  EXPECT_EQ(outcome.rounds, 334);  // 328 without fatigue
  EXPECT_NEAR(outcome.left(Side::Attacker), 4253, 1);
}

TEST(Damage, OnlyThePublishedRulesHaveFatigue) {
  EXPECT_EQ(deaths(RuleSet::Observed, 100.0, 100.0, 101), 10'000);
  EXPECT_EQ(deaths(RuleSet::Published, 100.0, 100.0, 1), 10'000);
  EXPECT_EQ(deaths(RuleSet::Published, 100.0, 100.0, 101), 9'900);
}

TEST(Damage, ThreeLinesFightAsWorkedOutByHand) {
  Matchup matchup = compile({with_bonus(army_of({{50'000, 20'000, 30'000}}, 10), 300, 200),
                             with_bonus(army_of({{60'000, 20'000, 20'000}}, 10), 280, 200)},
                            {});
  // The worked example leaves out Bands of Steel.
  for (ByPair<double>& rates : matchup.stats) rates[kCavalry][kInfantry] *= 1.1;
  const BattleLog log = log_expected(matchup);
  EXPECT_NEAR(first_round_kills(log, Side::Attacker, kInfantry), 1554.876, 1e-3);
  EXPECT_NEAR(first_round_kills(log, Side::Attacker, kArcher), 414.261, 1e-3);
  EXPECT_NEAR(first_round_kills(log, Side::Defender, kInfantry), 1270.601, 1e-3);
  EXPECT_NEAR(first_round_kills(log, Side::Defender, kArcher), 373.871, 1e-3);
  EXPECT_EQ(log.outcome.rounds, 52);
  const ByClass<double> survivors{{3447, 20'000, 11'357}};
  for (const TroopClass line : kEvery<TroopClass>)
    EXPECT_NEAR(log.outcome.survivors[Side::Attacker][line], survivors[line], 1);
}

TEST(Rounds, OverkillIsLostAndBothSidesStrikeAtOnce) {
  const Battle battle{with_bonus(army_of({{100'000, 0, 0}}, 6), 5000, 5000), army_of({{10, 10, 10}}, 6)};
  EXPECT_EQ(fight_expected(compile(battle, {})).rounds, 3);
  const Outcome mirror = fight_expected(compile({army_of({{0, 0, 500}}), army_of({{0, 0, 500}})}, {}));
  EXPECT_EQ(mirror.survivors, Counts<double>{});
  EXPECT_FALSE(mirror.winner());
}

TEST(Rounds, Round1500EndsInADraw) {
  Fighter wall = army_of({{1000, 0, 0}});
  wall.bonus[kInfantry][Stat::Health] = {10'000};
  const Matchup matchup = compile({wall, wall}, {});
  for (const Outcome& outcome : {fight_expected(matchup), replay(matchup, 1).outcome}) {
    EXPECT_EQ(outcome.rounds, 1500);
    EXPECT_FALSE(outcome.winner());
  }
}

TEST(Troops, MixedTiersBlendByCount) {
  const std::vector<Squad> squads{{kInfantry, {6}, {0}, {5000}}, {kInfantry, {10}, {0}, {5000}}};
  EXPECT_DOUBLE_EQ(muster(squads, {})[kInfantry].base.attack, 357.5);
  EXPECT_NEAR(muster(squads, Rules{}.with(Switch::GeometricTiers))[kInfantry].base.attack, 338.668, 1e-3);
}

TEST(Troops, TruegoldStatsRoundDown) {
  EXPECT_EQ(base_stats(kInfantry, {5}, {1}), (BaseStats{214, 643}));
  EXPECT_EQ(base_stats(kInfantry, {10}, {5}), (BaseStats{596, 1790}));
}

TEST(Troops, TheTopTierAndTruegoldLevelsAreExtrapolated) {
  const Switches weaker = Rules{}.with(Switch::WeakerTopTroops).switches;
  EXPECT_EQ(base_stats(kInfantry, {11}, {0}).attack, 566);
  EXPECT_NEAR(base_stats(kInfantry, {11}, {0}, weaker).attack, 551, 1);
  EXPECT_EQ(base_stats(kInfantry, {10}, {8}).attack, std::floor(472 * 1.04 * std::pow(1.05, 7)));
  EXPECT_EQ(base_stats(kInfantry, {10}, {8}, weaker).attack, std::floor(472 * 1.04 * std::pow(1.05, 6) * 1.04));
}

std::array<std::int64_t, 3> split(std::int64_t infantry, std::int64_t cavalry, std::int64_t archers, BattleType type,
                                  Side side = Side::Attacker) {
  const Casualties lost = split_losses({{{{infantry}, {cavalry}, {archers}}}}, type, side);
  return {lost.dead.value, lost.injured.value, lost.lightly_injured.value};
}

TEST(Casualties, TheInjuredRoundUpInEachLine) {
  using Split = std::array<std::int64_t, 3>;
  EXPECT_EQ(split(27'866, 27'867, 27'867, BattleType::Tile), (Split{0, 29'262, 54'338}));
  EXPECT_EQ(split(250, 100, 150, BattleType::Tile), (Split{0, 176, 324}));
  EXPECT_EQ(split(41'190, 41'190, 41'190, BattleType::Town, Side::Defender), (Split{0, 43'251, 80'319}));
  EXPECT_EQ(split(101'805, 40'722, 61'083, BattleType::Monster), (Split{0, 409, 203'201}));
  EXPECT_EQ(split(1000, 0, 1, BattleType::Town), (Split{350, 101, 550}));
}

}  // namespace
}  // namespace shardwise
