#include "engine/batch/targets.h"
#include "engine/battle_log.h"
#include "engine/rolled/trial_summary.h"
#include "tests/engine/battles.h"
#include "tests/harness/random_battles.h"

namespace shardwise {
namespace {

using namespace test;

TEST(MonteCarlo, EveryVectorTargetFightsThePlainFights) {
  constexpr int kFirst = 7;
  RandomBattles random(2);
  for (const Switch which : kEvery<Switch>) {
    const Rules rules = Rules{index_of(which) % 3 == 0 ? RuleSet::Published : RuleSet::Observed}.with(which);
    Battle battle = random.battle_of_marches();
    if (which == Switch::Pity) battle.attacker.leaders.back() = leader("wee_woo", 1, 1, 1);
    const Matchup matchup = compile(battle, rules);
    std::vector<Outcome> plain(37);
    for (int i = 0; i < std::ssize(plain); ++i) plain[i] = log_trial(matchup, 5, kFirst + i).outcome;
    for (const VectorTarget target : vector_targets()) {
      const ForcedTarget forced(target);
      std::vector<Outcome> lanes(plain.size());
      run_trials(matchup, 5, kFirst, lanes);
      EXPECT_EQ(lanes, plain) << target.name << " with " << name_of(which);
    }
  }
}

TEST(MonteCarlo, ASkillHasTheSameLuckInAnyLineup) {
  Battle battle{army_of({{5000, 5000, 5000}}), army_of({{5000, 5000, 5000}})};
  battle.attacker.leaders = {leader("marlin", 5, 0, 0)};
  const BattleLog alone = log_trial(compile(battle, {}), 1, 0);
  battle.attacker.leaders.insert(battle.attacker.leaders.begin(), leader("zoe", 5, 5, 5));
  const BattleLog beside = log_trial(compile(battle, {}), 1, 0);
  ASSERT_GT(beside.rounds.size(), 15);
  for (std::size_t i = 0; i < 15; ++i) {
    EXPECT_EQ(alone.rounds[i].skills[Side::Attacker].triggers_of("marlin.1"),
              beside.rounds[i].skills[Side::Attacker].triggers_of("marlin.1"));
  }
}

TEST(MonteCarlo, AMirrorMatchIsACoinToss) {
  const Fighter fighter = RandomBattles(3).march(100'000, 600);
  const TrialSummary summary = summarise(run_trials(compile({fighter, fighter}, {}), 1, 10'000));
  EXPECT_NEAR(summary.sides[Side::Attacker].win_rate, summary.sides[Side::Defender].win_rate, 0.04);
  EXPECT_LT(summary.draw_rate, 0.05);
}

TEST(Log, KillsAddUpToTheLossesInEveryMode) {
  RandomBattles random(5);
  for (int i = 0; i < 10; ++i) {
    const Matchup matchup = compile(random.battle_of_marches(), {});
    for (const BattleLog& log : {log_expected(matchup), log_trial(matchup, 1, i), replay(matchup, i)}) {
      Counts<double> left = matchup.troops;
      for (const LoggedRound& round : log.rounds) {
        for (const auto& [blow, families, kills] : round.strikes) left[enemy_of(blow.side)][blow.target] -= kills;
      }
      EXPECT_EQ(log.rounds.size(), log.outcome.rounds);
      for (const Side side : kEvery<Side>) EXPECT_NEAR(total_of(left[side]), log.outcome.left(side), 3);
    }
  }
}

TEST(Log, SkillModIsBrokenDownByFamily) {
  Battle battle{army_of({{5000, 0, 0}}), army_of({{5000, 0, 0}}, 1, 5)};
  battle.attacker.leaders = {leader("ava", 5, 5, 5)};
  battle.defender.leaders = {leader("charles", 5, 5, 5)};
  const Matchup matchup = compile(battle, {});
  for (const BattleLog& log : {log_expected(matchup), log_trial(matchup, 1, 0)}) {
    const LoggedStrike& strike = log.rounds.at(3).strikes.front();
    const ByFamily<double> by_hand{{1.25, 1.25 * 1.5, 1.2, 1.2 * 1.25}};
    for (const Family family : kEvery<Family>) EXPECT_NEAR(strike.families[family], by_hand[family], 1e-12);
    EXPECT_NEAR(strike.skill_mod(), 1.25 * 1.875 / 1.8, 1e-12);
    EXPECT_EQ(log.skills[Side::Defender].triggers_of("charles.2"), 1);
  }
}

TEST(Log, ExpectedModeCountsMeanTriggers) {
  Battle battle{army_of({{5000, 5000, 5000}}, 7), army_of({{5000, 0, 5000}}, 1, 5)};
  battle.attacker.leaders = {leader("jabel", 5, 5, 5)};
  const BySide<Tallies> fired = log_expected(compile(battle, {})).rounds.front().skills;
  EXPECT_DOUBLE_EQ(fired[Side::Attacker].triggers_of("jabel.1"), 0.4);
  EXPECT_DOUBLE_EQ(fired[Side::Attacker].triggers_of("jabel.2"), 3 * 0.5);
  EXPECT_DOUBLE_EQ(fired[Side::Defender].triggers_of("shield"), 0.375 * (2.8 * 1.5 + 0.1));
}

TEST(Summary, TheSafeOutcomeIsReachedInThatShareOfFights) {
  std::vector<Outcome> outcomes(10);
  for (int i = 0; i < 10; ++i) outcomes[i].survivors[i < 1 ? Side::Defender : Side::Attacker][kArcher] = 100 * (i + 1);
  const TrialSummary summary = summarise(outcomes);
  EXPECT_EQ(summary.sides[Side::Attacker].win_rate, 0.9);
  EXPECT_EQ(summary.sides[Side::Attacker].safe_survivors, 300);
  EXPECT_EQ(summary.sides[Side::Defender].safe_margin, -800);
  EXPECT_EQ(summarise(outcomes, {100}).sides[Side::Attacker].safe_margin, -100);
  EXPECT_EQ(summarise(outcomes, {90}).sides[Side::Attacker].safe_winner, Side::Attacker);
  EXPECT_EQ(summarise(outcomes, {91}).sides[Side::Attacker].safe_winner, Side::Defender);
}

TEST(Summary, MoreSurvivorsAtTheRoundLimitAreNoSafeWin) {
  const Outcome draw{{{{{{900, 0, 0}}, {{100, 0, 0}}}}}, 1500};
  EXPECT_FALSE(summarise({&draw, 1}).sides[Side::Attacker].safe_winner);
}

TEST(Summary, TheConfidenceIntervalIsWilsons) {
  EXPECT_NEAR(confidence_interval(50, 100).low, 0.4038, 1e-4);
  EXPECT_NEAR(confidence_interval(50, 100).high, 0.5962, 1e-4);
  EXPECT_NEAR(confidence_interval(200, 200).low, 200 / (200 + 1.96 * 1.96), 1e-5);
  EXPECT_EQ(confidence_interval(200, 200).high, 1);
}

}  // namespace
}  // namespace shardwise
