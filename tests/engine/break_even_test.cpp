#include "engine/batch/break_even.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "engine/batch/targets.h"
#include "engine/expected/expected.h"

namespace shardwise {
namespace {

Fighter army(const ByClass<std::int64_t>& counts, double bonus, const std::vector<std::string>& leaders = {}) {
  Fighter fighter;
  for (const TroopClass line : kEvery<TroopClass>) {
    fighter.squads.push_back({line, Tier{10}, Truegold{5}, {counts[line]}});
    fighter.bonus[line].values.fill({bonus});
  }
  for (const std::string& name : leaders)
    fighter.leaders.push_back({hero_named(name).id, skill_caps({StarStep::kMax})});
  return fighter;
}

class BreakEven : public ::testing::Test {
 protected:
  Duel duel_of(const Battle& battle) {
    const Matchup matchup = compile(battle, {});
    return {
        matchup.troops, matchup.stats, {{&book_.means_of(battle.attacker, {}), &book_.means_of(battle.defender, {})}}};
  }
  double size_beaten(const Battle& battle) { return break_even(std::array{duel_of(battle)}).front(); }

  const Fighter wall_ = army({{6, 2, 2}}, 800);
  const std::vector<Fighter> marches_{army({{50'000, 20'000, 30'000}}, 600, {"zoe", "petra", "rosa"}),
                                      army({{60'000, 40'000, 0}}, 900, {"alcar", "sophia", "vivian"}),
                                      army({{30'000, 30'000, 30'000}}, 300, {"thrud"}),
                                      army({{0, 5'000, 90'000}}, 1500)};

 private:
  SkillBook book_;
};

// With one line a side, dn/dt = -q sqrt(m) and dm/dt = -p sqrt(n) end together when p n^1.5 = q m^1.5.
TEST_F(BreakEven, OneLineASideFollowsLanchestersLaw) {
  const Battle battle{army({{100'000, 0, 0}}, 300), army({{1, 0, 0}}, 100)};
  const double rate_ratio = std::pow(4.0 / 2.0, 4);
  const double expected = 100'000 * std::pow(rate_ratio, 2.0 / 3);
  EXPECT_NEAR(size_beaten(battle), expected, expected * 1e-5);
}

TEST_F(BreakEven, ExpectedModeWinsJustBelowItAndLosesJustAbove) {
  for (const Fighter& march : marches_) {
    const double size = size_beaten({march, wall_});
    const auto winner_against = [&](double share) {
      const auto tenth = std::llround(size * share / 10);
      return fight_expected(compile({march, army({{6 * tenth, 2 * tenth, 2 * tenth}}, 800)}, {}), Timing::Steady)
          .winner();
    };
    EXPECT_EQ(winner_against(0.98), Side::Attacker);
    EXPECT_EQ(winner_against(1.02), Side::Defender);
  }
}

// Half a per cent more toughness is worth 1.005^(2/3). With overkill lost, it reads as anything from 0.07% to 0.65%.
TEST_F(BreakEven, TheSameSmallBonusAlwaysGivesTheSameGain) {
  Battle battle{marches_[0], wall_};
  double before = size_beaten(battle);
  for (int raise = 0; raise < 60; ++raise) {
    for (StatBonuses& line : battle.attacker.bonus)
      line[Stat::Defense] = to_percent(to_factor(line[Stat::Defense]) * Factor{1.005});
    const double after = size_beaten(battle);
    EXPECT_NEAR(to_percent({after / before}).points, 0.333, 0.01);
    before = after;
  }
}

TEST_F(BreakEven, AnAnswerDependsOnNeitherTheBatchNorTheProcessor) {
  std::vector<Duel> duels;
  std::vector<double> alone;
  for (int i = 0; i < 21; ++i) {
    Battle battle{marches_[i % marches_.size()], wall_};
    battle.attacker.bonus[TroopClass::Cavalry][Stat::Health] += {40.0 * i};
    duels.push_back(duel_of(battle));
    alone.push_back(size_beaten(battle));
  }
  for (const VectorTarget target : vector_targets()) {
    const ForcedTarget forced(target);
    EXPECT_EQ(break_even(duels), alone) << target.name;
  }
}

TEST_F(BreakEven, AbsurdBonusesStillGiveAnAnswer) {
  for (const double offence : {-99.99, 100'000.0}) {
    for (const double toughness : {-99.99, 100'000.0}) {
      Fighter march = army({{1, 1'000'000, 30}}, 0);
      march.bonus[TroopClass::Archer] =
          march.bonus[TroopClass::Infantry] = {{{{offence}, {toughness}, {offence}, {toughness}}}};
      const double size = size_beaten({march, wall_});
      EXPECT_TRUE(size > 0 && std::isfinite(size)) << offence << " " << toughness;
    }
  }
}

}  // namespace
}  // namespace shardwise
