#include "engine/battle_log.h"
#include "engine/records/validation.h"
#include "support/files.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

std::vector<Record> records_of(const std::string& name) {
  RecordFile file = read_records(read_file(test::shared_path("battles/" + name)), name);
  EXPECT_EQ(file.refusals, std::vector<std::string>{});
  return std::move(file.records);
}

TEST(RealBattles, DeterministicOnesAreWithinTwoTroopsAndSeededOnesExact) {
  REQUIRE_SHARED();
  const Validation validation = validate(records_of("battles.jsonl"), {}, kDefaultTrials);
  EXPECT_EQ(validation.deterministic.size(), 60);
  for (const DeterministicCheck& check : validation.deterministic) EXPECT_LE(check.error(), 2) << check.id;
  EXPECT_EQ(validation.seeded.size(), 108);
  for (const SeededCheck& check : validation.seeded)
    EXPECT_TRUE(check.differences.empty()) << check.id << " " << check.seed;
}

TEST(RealBattles, ThePublishedRulesMatchNone) {
  REQUIRE_SHARED();
  const ValidationTotals totals = validate(records_of("battles.jsonl"), {RuleSet::Published}, 1).totals;
  EXPECT_EQ(totals.exact, 0);
  EXPECT_GT(totals.wrong_winners, 0);
  EXPECT_EQ(totals.exact_replays, 0);
}

TEST(RealBattles, TheCataloguesBaseStatsReplayTheSeedsToo) {
  REQUIRE_SHARED();
  std::vector<Record> records = records_of("battles.jsonl");
  for (Record& record : records) {
    for (const Side side : kEvery<Side>) {
      for (Squad& squad : record.battle[side].squads) squad.base.reset();
    }
  }
  EXPECT_EQ(validate(records, {}, 1).totals.exact_replays, 108);
}

TEST(RealBattles, SmallKingShotFightsAreInRangeOnlyWithFractions) {
  REQUIRE_SHARED();
  std::vector<Record> records = records_of("battles.jsonl");
  std::erase_if(records, [](const Record& record) { return !record.id.starts_with("ks-"); });
  EXPECT_EQ(validate(records, {}).totals.inside, 3);
  EXPECT_EQ(validate(records, {RuleSet::Published}).totals.inside, 0);
}

TEST(RealBattles, HeroFightsFallInTheSimulatedRange) {
  REQUIRE_SHARED();
  const ValidationTotals totals = validate(records_of("kingshot-heroes.jsonl"), {}).totals;
  EXPECT_EQ(totals.counted_draws, 16);
  EXPECT_GE(totals.inside, 14);
  EXPECT_LE(totals.rms_log_error.value(), 0.19);
}

TEST(RealBattles, TheTwinsReportsFallInTheSimulatedRange) {
  REQUIRE_SHARED();
  const std::vector<Record> records = records_of("sister-heroes.jsonl");
  const ValidationTotals totals = validate(records, {}).totals;
  EXPECT_EQ(totals.counted_draws, 196);
  EXPECT_GE(totals.inside, 0.85 * 196);
  for (const Switch refuted : {Switch::CurseOnWholeSide, Switch::MarkLastsOneAttack, Switch::TimedEffectsStack}) {
    EXPECT_LT(validate(records, Rules{}.with(refuted), kDefaultTrials).totals.inside, 0.8 * 196) << name_of(refuted);
  }
}

// The squared distance of each recorded count from the simulated mean, in standard deviations.
void add_trigger_misfits(std::vector<double>& misfits, const Record& record) {
  constexpr int kTrials = 50;
  const Matchup matchup = compile(record.battle, {});
  std::vector<BySide<Tallies>> trials(kTrials);
  for (int trial = 0; trial < kTrials; ++trial) trials[trial] = log_trial(matchup, 1, trial).skills;
  for (const Side side : kEvery<Side>) {
    for (const auto& [key, observed] : record.reports.front().triggers[side]) {
      double mean = 0;
      double mean_square = 0;
      for (const BySide<Tallies>& trial : trials) {
        const double count = trial[side].triggers_of(key);
        mean += count / kTrials;
        mean_square += count * count / kTrials;
      }
      const double variance = mean_square - mean * mean;
      if (variance > 0.5) misfits.push_back((observed - mean) * (observed - mean) / variance);
    }
  }
}

// A true model is 1 standard deviation off. Rolling per attack what is rolled per round, or the reverse, is near 3
// or 4.
TEST(RealBattles, SkillsFireAsOftenAsReportsCount) {
  REQUIRE_SHARED();
  std::vector<double> misfits;
  for (const Record& record : records_of("kingshot-heroes.jsonl")) {
    if (!record.against_monster) add_trigger_misfits(misfits, record);
  }
  ASSERT_GT(misfits.size(), 100);
  double sum = 0;
  for (const double misfit : misfits) sum += misfit;
  EXPECT_LT(std::sqrt(sum / static_cast<double>(misfits.size())), 1.25);
}

TEST(RealBattles, EveryRecordIsWrittenBackAsItWas) {
  REQUIRE_SHARED();
  for (const char* name : {"battles.jsonl", "kingshot-heroes.jsonl"}) {
    for (const Record& record : records_of(name)) {
      EXPECT_EQ(read_battle(JsonInput::parse(to_json(record.battle).line(), name)), record.battle) << record.id;
    }
  }
}

}  // namespace
}  // namespace shardwise
