#include "search/splits.h"

#include "engine/expected/expected.h"
#include "search/troop_splits.h"
#include "tests/harness/random_battles.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

void expect_as_plain_engine(const Battle& battle, const Rules& rules) {
  const std::int64_t march = total_of(troops_of(battle.attacker)).value;
  const std::int64_t step = march / 37;
  SplitSurvey plain{.best{.margin = -Troops::kMax}};
  for (std::int64_t infantry = 0; infantry <= march; infantry += step) {
    for (std::int64_t cavalry = 0; infantry + cavalry <= march; cavalry += step) {
      const ByClass<Troops> troops{{{{infantry}, {cavalry}, {march - infantry - cavalry}}}};
      const auto margin = std::llround(
          fight_expected(compile({with_troops(battle.attacker, troops), battle.defender}, rules)).margin());
      ++plain.candidates;
      if (margin > 0) ++plain.wins;
      if (margin > plain.best.margin) plain.best = {troops, margin};
    }
  }
  Progress progress;
  const SplitSurvey survey = survey_splits(battle, Troops{step}, rules, progress);
  EXPECT_EQ(survey.candidates, plain.candidates);
  EXPECT_EQ(survey.wins, plain.wins);
  EXPECT_EQ(survey.best.margin, plain.best.margin);
  EXPECT_EQ(survey.best.troops, plain.best.troops);
}

TEST(Splits, CountWhatThePlainEngineCounts) {
  test::RandomBattles random(11);
  for (int i = 0; i < 4; ++i) {
    for (const Rules& rules : {Rules{}, Rules{RuleSet::Published}, Rules{}.with(Switch::SkillsEndWithLine)}) {
      expect_as_plain_engine(random.battle(), rules);
    }
  }
}

TEST(Splits, AGridOverTheLimitIsRefusedWithAStepThatFits) {
  const Fighter million{.squads{{TroopClass::Infantry, Tier{10}, {}, Troops{1'000'000}}}};
  Progress progress;
  // Step 22 gives 45,455 x 45,456 / 2 = 1.03 billion splits, and step 23 gives 0.95.
  EXPECT_TRUE(test::mentions(test::refusal_of([&] { survey_splits({million, million}, Troops{1}, {}, progress); }),
                             "step of 23"));
}

TEST(Splits, SquadsOfOneClassKeepTheirShares) {
  const Fighter mixed{
      .squads{{TroopClass::Infantry, Tier{9}, {}, Troops{100}}, {TroopClass::Infantry, Tier{10}, {}, Troops{300}}}};
  const std::vector<Squad> expected{{TroopClass::Infantry, Tier{9}, {}, Troops{50}},
                                    {TroopClass::Infantry, Tier{10}, {}, Troops{150}},
                                    {TroopClass::Archer, Tier{10}, {}, Troops{200}}};
  EXPECT_EQ(with_troops(mixed, {{{{200}, {0}, {200}}}}).squads, expected);
}

}  // namespace
}  // namespace shardwise
