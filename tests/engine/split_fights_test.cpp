#include "engine/batch/split_fights.h"

#include <gtest/gtest.h>

#include "engine/batch/targets.h"
#include "tests/harness/random_battles.h"

namespace shardwise {
namespace {

constexpr int kMatchups = 1000;

// The matchup's own split, its turns, and the whole march in one line: lanes that part ways in the first round.
std::vector<SplitFight> unlike_splits(const ByClass<double>& troops) {
  const auto [infantry, cavalry, archers] = troops.values;
  return {{troops}, {{{cavalry, archers, infantry}}}, {{{archers, infantry, cavalry}}}, {{{0, 0, total_of(troops)}}}};
}

std::vector<double> plain_margins(Matchup matchup, Timing timing, const std::vector<SplitFight>& fights) {
  std::vector<double> margins;
  for (const SplitFight& fight : fights) {
    matchup.troops[Side::Attacker] = fight.attacker;
    margins.push_back(fight_expected(matchup, timing).margin());
  }
  return margins;
}

class BatchKernel : public testing::TestWithParam<RuleSet> {};

TEST_P(BatchKernel, MatchesThePlainEngineOnEveryVectorTarget) {
  test::RandomBattles random(5);
  int single_fights = 0;
  int trusted = 0;
  for (int i = 0; i < kMatchups; ++i) {
    const Matchup matchup = compile(random.battle(), {GetParam()});
    const Timing timing = i % 4 == 0 ? Timing::Steady : Timing::ByRound;
    const ByClass<double>& defender = matchup.troops[Side::Defender];
    const double larger_army = std::max(total_of(defender), total_of(matchup.troops[Side::Attacker]));
    std::vector<SplitFight> exact = unlike_splits(matchup.troops[Side::Attacker]);
    std::vector<SplitFight> rough = exact;
    const std::vector<double> expected = plain_margins(matchup, timing, exact);
    RateTable table(matchup, timing);
    for (const VectorTarget target : vector_targets()) {
      const ForcedTarget forced(target);
      fight_splits(table, defender, Precision::Double, exact);
      fight_splits(table, defender, Precision::Single, rough);
      for (std::size_t lane = 0; lane < expected.size(); ++lane) {
        ASSERT_EQ(exact[lane].margin, expected[lane]) << "matchup " << i << " on " << target.name;
        ++single_fights;
        if (rough[lane].close_call) continue;
        ++trusted;
        ASSERT_NEAR(rough[lane].margin, expected[lane], 4 + 5e-4 * larger_army)
            << "matchup " << i << " on " << target.name;
      }
    }
  }
  EXPECT_GT(trusted, single_fights / 2);
}

INSTANTIATE_TEST_SUITE_P(RuleSets, BatchKernel, testing::ValuesIn(kEvery<RuleSet>));

}  // namespace
}  // namespace shardwise
