// Each figure is worked out by hand from the tooltip, and expected mode and the rolled mode must both give it.
#include "engine/rolled/dice.h"
#include "engine/rolled/mode.h"
#include "tests/engine/battles.h"
#include "tests/harness/random_battles.h"

namespace shardwise {
namespace {

using namespace test;

constexpr std::int64_t kLine = 10'000;

Rules with(Switch which) { return Rules{}.with(which); }

Fighter led_by(std::vector<Leader> leaders, std::vector<Joiner> joiners = {}) {
  Fighter fighter = army_of({{kLine, kLine, kLine}});
  fighter.leaders = std::move(leaders);
  fighter.joiners = std::move(joiners);
  return fighter;
}

Fighter joined_by(std::vector<Joiner> joiners) { return led_by({}, std::move(joiners)); }
Fighter plain() { return led_by({}); }
Fighter troops_of(double tier, int truegold) { return army_of({{kLine, kLine, kLine}}, tier, truegold); }

// What the attacker deals in one round, in plain hits, between armies that never shrink.
class Drill {
 public:
  Drill(const Fighter& attacker, const Fighter& defender, const Rules& rules = {})
      : matchup_(compile({attacker, defender}, rules)), troops_(matchup_.troops) {
    for (ByClass<double>& rates : matchup_.stats[Side::Attacker]) {
      rates.values.fill(1 / (matchup_.army_scale() * std::sqrt(kLine)));
    }
  }

  Drill& in_round(int round) {
    round_ = round;
    return *this;
  }
  Drill& after_losing(TroopClass line) {
    troops_[Side::Attacker][line] = 0;
    return *this;
  }

  ByClass<double> expected() const {
    ByClass<double> hits;
    const BySide<LineSet> alive = living_lines(troops_);
    for (const ByClass<double>& rates : matchup_.mean_rates(Side::Attacker, alive, round_)) {
      for (const TroopClass line : kEvery<TroopClass>)
        hits[line] += rates[line] * matchup_.army_scale() * std::sqrt(kLine);
    }
    return hits;
  }

  ::testing::AssertionResult deals(double on_infantry, double on_cavalry = 0, double on_archers = 0) const {
    constexpr double kStandardErrors = 4.5;
    constexpr double kHandRounding = 1e-5;
    const ByClass<double> wanted{{on_infantry, on_cavalry, on_archers}};
    const ByClass<double> mean = expected();
    const ByClass<Moments> sample = rolled();
    for (const TroopClass line : kEvery<TroopClass>) {
      if (std::abs(mean[line] - wanted[line]) > kHandRounding ||
          std::abs(sample[line].mean - wanted[line]) > kHandRounding + kStandardErrors * sample[line].error()) {
        return ::testing::AssertionFailure() << name_of(line) << " take " << mean[line] << " expected and "
                                             << sample[line].mean << " rolled, not " << wanted[line];
      }
    }
    return ::testing::AssertionSuccess();
  }

 private:
  static constexpr int kTrials = 2000;

  struct Moments {
    double mean = 0;
    double mean_square = 0;
    double error() const { return std::sqrt(std::max(mean_square - mean * mean, 0.0) / kTrials); }
  };

  ByClass<Moments> rolled() const {
    const Script script = write_script(matchup_);
    ByClass<Moments> sample;
    for (int trial = 0; trial < kTrials; ++trial) {
      const ByClass<double> left = roll_once(script, trial);
      for (const TroopClass line : kEvery<TroopClass>) {
        const double hits = troops_[Side::Defender][line] - left[line];
        sample[line].mean += hits / kTrials;
        sample[line].mean_square += hits * hits / kTrials;
      }
    }
    return sample;
  }

  ByClass<double> roll_once(const Script& script, int trial) const {
    TrialDice dice(1, trial);
    NoObserver nobody;
    RolledMode<double, TrialDice, NoObserver> mode(matchup_, script, dice, nobody);
    Counts<double> left;
    for (int round = 1; round <= round_; ++round) {
      left = troops_;
      mode.begin_round(round, left, true);
      for (const Side side : kEvery<Side>) mode.strike(side, left[enemy_of(side)]);
    }
    return left[Side::Defender];
  }

  Matchup matchup_;
  Counts<double> troops_;
  int round_ = 1;
};

TEST(Skills, SameOpAddsAndDifferentOpsMultiply) {
  const Joiner chenko = joiner("chenko");
  const Joiner amane = joiner("amane");
  const Joiner gordon = joiner("gordon");
  EXPECT_TRUE(Drill(plain(), plain()).deals(3));
  EXPECT_TRUE(Drill(joined_by({4, chenko}), plain()).deals(3 * 2.0));
  EXPECT_TRUE(Drill(joined_by({chenko, chenko, amane, amane}), plain()).deals(3 * 2.25));
  EXPECT_TRUE(Drill(plain(), joined_by({gordon, gordon, gordon, joiner("howard")})).deals(3 / 2.1));
  EXPECT_TRUE(Drill(plain(), joined_by({4, joiner("saul")})).deals(3 / 2.24));
}

TEST(Skills, AReductionDivides) {
  Battle battle{plain(), plain()};
  battle.attacker.effects = {{.op = Op::Attack, .size = {50}}, {.op = Op::EnemyDamageTaken, .size = {20}}};
  battle.defender.effects = {{.op = Op::Defense, .size = {30}}, {.op = Op::EnemyAttack, .size = {20}}};
  EXPECT_TRUE(Drill(battle.attacker, battle.defender).deals(3 * 1.153846));
}

TEST(Skills, ExpectedModeAveragesTheMultiplierNotThePercentage) {
  EXPECT_TRUE(Drill(plain(), led_by({leader("helga", 5, 0, 0)})).deals(3 * (0.6 + 0.4 / 1.5)));
}

TEST(Skills, ALevelScalesTheChanceOrTheSizeNeverBoth) {
  EXPECT_TRUE(Drill(led_by({leader("marlin", 2, 0, 0)}), plain()).deals(3 * (1 + 0.16 * 0.5)));
  EXPECT_TRUE(Drill(led_by({leader("rosa", 2, 0, 0)}), plain()).deals(3 * (1 + 0.4 * 0.2)));
}

TEST(Skills, AScopedSkillHelpsOnlyItsLinesAgainstItsTargets) {
  EXPECT_TRUE(Drill(led_by({leader("alcar", 0, 5, 0)}), plain()).deals(2 + 1.1 + 1.1));
  const Fighter wee_woo = led_by({leader("wee_woo", 0, 5, 0)});
  EXPECT_TRUE(Drill(wee_woo, plain()).deals(3 * 1.25));
  EXPECT_TRUE(Drill(wee_woo, army_of({{0, kLine, kLine}})).deals(0, 3));
  EXPECT_TRUE(Drill(wee_woo, army_of({{0, 0, kLine}})).deals(0, 0, 3 * 1.3));
}

TEST(Skills, DamageDealtSharesAnOpWithAttack) {
  const Fighter amadeus = led_by({leader("amadeus", 0, 5, 5)});
  EXPECT_TRUE(Drill(amadeus, plain()).deals(3 * 1.45));
  EXPECT_TRUE(Drill(amadeus, plain(), with(Switch::DamageHasOwnOp)).deals(3 * 1.5));
}

TEST(Skills, ChancesHaveNoPity) {
  const Fighter yang = led_by({leader("yang", 0, 0, 5)});
  const Fighter wee_woo = led_by({leader("wee_woo", 0, 0, 5)});
  EXPECT_TRUE(Drill(yang, plain()).in_round(12).deals(3 * (1 + 0.4 * 0.5)));
  EXPECT_TRUE(Drill(yang, plain(), with(Switch::Pity)).in_round(12).deals(3 * (1 + 0.581395 * 0.4)));
  EXPECT_TRUE(Drill(wee_woo, plain(), with(Switch::Pity)).in_round(12).deals(3 * (1 + 0.666667 * 0.5)));
}

TEST(Skills, TerrorIsFeltEverySecondRoundAndNeedsCavalry) {
  const Fighter sophia = led_by({leader("sophia", 0, 5, 5)});
  EXPECT_TRUE(Drill(sophia, plain()).in_round(2).deals(1.75 * (1 + 3 + 1)));
  EXPECT_TRUE(Drill(sophia, plain()).in_round(3).deals(3));
  EXPECT_TRUE(Drill(sophia, plain()).after_losing(kCavalry).in_round(2).deals(2));
  EXPECT_TRUE(Drill(sophia, plain(), with(Switch::TerrorByChance)).in_round(3).deals(1 + (2 + 1.75 * (3 + 1)) / 2));
}

TEST(Skills, DeathblowIsItsOwnMultiplier) {
  const Fighter sophia = led_by({leader("sophia", 0, 5, 0)}, {joiner("amane")});
  EXPECT_TRUE(Drill(sophia, plain()).in_round(2).deals(1.25 * (1 + 3 + 1)));
  EXPECT_TRUE(Drill(sophia, plain(), with(Switch::DeathblowAsAttack)).in_round(2).deals(1.25 + 3.25 + 1.25));
}

TEST(Skills, AvalancheFallsOnRounds5And9) {
  const Fighter yang = led_by({leader("yang", 5, 0, 0)});
  for (int round = 1; round <= 9; ++round) {
    EXPECT_TRUE(Drill(yang, plain()).in_round(round).deals(round == 5 || round == 9 ? 6 : 3)) << round;
    EXPECT_TRUE(Drill(yang, plain(), with(Switch::AvalancheOnRound4)).in_round(round).deals(round % 4 == 0 ? 6 : 3));
  }
}

TEST(Skills, APeriodicSkillLastsItsRounds) {
  for (int round = 1; round <= 7; ++round) {
    EXPECT_TRUE(Drill(plain(), led_by({leader("alcar", 5, 0, 0)}))
                    .in_round(round)
                    .deals(round == 5 || round == 6 ? 3 / 1.7 : 3));
    EXPECT_TRUE(
        Drill(led_by({leader("ava", 0, 5, 0)}), plain()).in_round(round).deals(round == 4 || round == 5 ? 4.5 : 3));
  }
}

TEST(Skills, DoubleDamageAdds100Percent) {
  for (const Leader& hero : {leader("hilde", 0, 5, 0), leader("long_fei", 0, 0, 5)}) {
    EXPECT_TRUE(Drill(led_by({hero}), plain()).deals(3 * 1.25));
    EXPECT_TRUE(Drill(led_by({hero}), plain(), with(Switch::DoubleDamageAdds200)).deals(3 * 1.5));
  }
}

TEST(Skills, AChanceOfMoreDamageIsAnExtraHit) {
  const Fighter marlin = led_by({leader("marlin", 0, 0, 5)}, {4, joiner("amane")});
  EXPECT_TRUE(Drill(marlin, plain()).deals(3 * 2 * 1.25));
  EXPECT_TRUE(Drill(marlin, plain(), with(Switch::AttackBonusNotHit)).deals(3 * 2.25));
}

TEST(Skills, AWoundDealsDamageForThreeRounds) {
  const Fighter zoe = led_by({leader("zoe", 5, 0, 0)}, {4, joiner("amane")});
  EXPECT_TRUE(Drill(zoe, plain()).deals(3 * 2 * (1 + 0.2 * 0.4)));
  EXPECT_TRUE(Drill(zoe, plain()).in_round(5).deals(3 * 2 * (1 + 0.488 * 0.4)));
  EXPECT_TRUE(Drill(zoe, plain(), with(Switch::WoundAsBuff)).in_round(5).deals(3 * (2 + 0.488 * 0.4)));
}

TEST(Skills, AMarkWorksThroughTheNextRound) {
  const Fighter petra = led_by({leader("petra", 5, 0, 0)});
  EXPECT_TRUE(Drill(petra, plain()).deals(3));
  EXPECT_TRUE(Drill(petra, plain()).in_round(2).deals(3 * 1.4375));
  EXPECT_TRUE(Drill(petra, plain(), with(Switch::MarkStartsAtOnce)).in_round(2).deals(1.25 + 1.375 + 1.4375));
  EXPECT_TRUE(Drill(petra, plain(), with(Switch::MarkLastsOneAttack)).in_round(2).deals(3 * 1.25));
}

double under_curse(double chance) { return 1 - chance + chance / 1.5; }

TEST(Skills, ATimedCurseRollsOnEachAttack) {
  const Fighter marlin = led_by({leader("marlin", 0, 5, 0)});
  EXPECT_TRUE(Drill(plain(), marlin).deals(3));
  EXPECT_TRUE(Drill(plain(), marlin).in_round(2).deals(2 + under_curse(1 - std::pow(0.8, 3))));
  EXPECT_TRUE(Drill(plain(), marlin, with(Switch::TimedRollOnceARound)).in_round(4).deals(3 * under_curse(0.36)));
}

TEST(Skills, ACurseWeakensOnlyTheSquadThatWasHit) {
  const double cursed = under_curse(1 - std::pow(0.8, 6));
  for (const char* hero : {"marlin", "jaeger"}) {
    const Fighter curser = led_by({leader(hero, 0, 5, 0)});
    EXPECT_TRUE(Drill(plain(), curser).in_round(4).deals(2 + cursed));
    EXPECT_TRUE(Drill(plain(), curser).after_losing(kInfantry).in_round(4).deals(1 + cursed));
    EXPECT_TRUE(Drill(plain(), curser, with(Switch::CurseOnWholeSide)).in_round(4).deals(3 * cursed));
  }
}

TEST(Skills, AnAmbushCarriesTheCurseToTheArchers) {
  Fighter marlin = troops_of(7, 0);
  marlin.leaders = {leader("marlin", 0, 5, 0)};
  const double infantry = under_curse(1 - std::pow(0.8 * (1 - 0.2 * 0.8) * 0.8, 2));
  const double archers = under_curse(1 - std::pow(1 - 0.2 * 0.2, 2));
  EXPECT_TRUE(Drill(plain(), marlin).in_round(4).deals(infantry + 1 + archers));
}

TEST(Skills, TimedEffectsRefresh) {
  const Fighter jaeger = led_by({leader("jaeger", 5, 0, 0)});
  EXPECT_TRUE(Drill(jaeger, plain()).in_round(5).deals(3 * (1 + 0.488 * 0.4)));
  EXPECT_TRUE(Drill(jaeger, plain(), with(Switch::TimedEffectsStack)).in_round(5).deals(3 * (1 + 0.6 * 0.4)));
}

TEST(Skills, ASplashHitsEveryLine) {
  const Fighter thrud = led_by({leader("thrud", 0, 5, 0)});
  EXPECT_TRUE(Drill(thrud, plain()).deals(3.2, 0.2, 0.2));
  EXPECT_TRUE(Drill(led_by({leader("vivian", 0, 0, 5)}), plain()).in_round(4).deals(3.6, 0.6, 0.6));
  EXPECT_TRUE(Drill(thrud, plain(), with(Switch::NoSplash)).deals(3.2));
}

TEST(Skills, ADodgeVoidsNormalHitsOnly) {
  const Fighter luna = led_by({leader("luna", 0, 0, 5)}, {joiner("yang")});
  const Fighter margot = led_by({leader("margot", 0, 5, 0)});
  EXPECT_TRUE(Drill(luna, margot).in_round(5).deals(3 * 0.8 + 3.5));
  EXPECT_TRUE(Drill(luna, margot, with(Switch::DodgeWholeAttack)).in_round(5).deals(6.5 * 0.8));
}

TEST(Skills, SkillDamageRaisesExtraHitsOnly) {
  const Fighter triton = led_by({leader("triton", 0, 5, 0), leader("luna", 0, 0, 5)});
  EXPECT_TRUE(Drill(triton, plain()).deals(3 + 0.5 * 1.3));
  EXPECT_TRUE(Drill(triton, plain(), with(Switch::SkillDamageBoostsAll)).deals(3.5 * 1.3));
}

TEST(Skills, ALeadersSkillsOutliveTheirLine) {
  const Fighter amadeus = led_by({leader("amadeus", 5, 0, 0)});
  const Rules rival = with(Switch::SkillsEndWithLine);
  EXPECT_TRUE(Drill(amadeus, plain()).after_losing(kInfantry).deals(2 * 1.25));
  EXPECT_TRUE(Drill(amadeus, plain(), rival).deals(3 * 1.25));
  EXPECT_TRUE(Drill(amadeus, plain(), rival).after_losing(kInfantry).deals(2));
}

TEST(Skills, TheBestFourJoinersBringTheirFirstSkill) {
  const Joiner weak = joiner("amane", 2);
  const Joiner chenko = joiner("chenko");
  EXPECT_TRUE(Drill(joined_by({weak, joiner("diana"), chenko, weak, chenko, chenko}), plain()).deals(3 * 1.75 * 1.1));
  EXPECT_TRUE(Drill(joined_by({joiner("amadeus")}), plain()).deals(3 * 1.25));
}

TEST(Skills, CopiesOfAChanceSkillRollOnce) {
  const Fighter marlins = led_by({leader("marlin", 5, 0, 0)}, {joiner("marlin")});
  EXPECT_TRUE(Drill(joined_by({joiner("marlin", 1), joiner("marlin"), joiner("marlin")}), plain()).deals(3 * 1.2));
  EXPECT_TRUE(Drill(marlins, plain()).deals(3 * 1.2));
  EXPECT_TRUE(Drill(marlins, plain(), with(Switch::JoinerRollsBesideLeader)).deals(3 * 1.4));
}

TEST(TroopSkills, AmbushAndVolleyArriveAtTier7) {
  EXPECT_TRUE(Drill(troops_of(6, 0), plain()).deals(3));
  EXPECT_TRUE(Drill(troops_of(7, 0), plain()).deals(1 + 0.8 + 1.1, 0, 0.2));
  EXPECT_TRUE(Drill(troops_of(7, 0), army_of({{kLine, kLine, 0}})).deals(3.1));
}

TEST(TroopSkills, TruegoldAddsExtraHitsAndAShieldThatDivides) {
  EXPECT_TRUE(Drill(troops_of(5, 2), troops_of(5, 2)).deals(3));
  EXPECT_TRUE(Drill(troops_of(5, 3), troops_of(5, 3)).deals((1 + 1.1 + 1.1) * (0.75 + 0.25 / 1.36)));
  EXPECT_TRUE(Drill(troops_of(5, 5), troops_of(5, 5)).deals((1 + 1.15 + 1.15) * (0.625 + 0.375 / 1.36)));
}

TEST(Skills, EveryHerosRollsAverageToExpectedMode) {
  RandomBattles random(1);
  for (const Hero& hero : heroes()) {
    Fighter fighter = troops_of(10, 8);
    fighter.leaders = {leader(hero.key, 5, 5, 5)};
    for (const Rules& rules : {Rules{}, with(Switch::TimedEffectsStack)}) {
      Drill drill(fighter, fighter, rules);
      const auto [infantry, cavalry, archers] = drill.in_round(random.between(4, 6)).expected().values;
      EXPECT_TRUE(drill.deals(infantry, cavalry, archers)) << hero.name;
    }
  }
}

}  // namespace
}  // namespace shardwise
