#include "engine/bear.h"

#include <cmath>

#include "engine/expected/expected.h"
#include "engine/rolled/monte_carlo.h"
#include "tests/engine/battles.h"
#include "tests/harness/random_battles.h"

namespace shardwise {
namespace {

using namespace test;

constexpr TrapLevel kTopTrap{5};

Fighter guides_march() { return army_of({{6000, 6000, 6000}}, 6); }

double points_of(const Fighter& hunter, TrapLevel trap = kTopTrap, const Rules& rules = {}) {
  return fight_expected(compile_bear_hunt(hunter, trap, rules)).score;
}

ByClass<double> rates_of(const Fighter& hunter) {
  const Army army = muster(hunter.squads, {});
  return bear_rates(SideMeans(hunter, {}), army, hunter.bonus, kTopTrap, lines_of(army));
}

TEST(BearHunt, TheGuidesMarchScores16797) {
  const Outcome outcome = fight_expected(compile_bear_hunt(guides_march(), kTopTrap, {}));
  EXPECT_NEAR(outcome.score, 16'796.46, 0.005);
  EXPECT_EQ(outcome.rounds, 10);
  EXPECT_EQ(outcome.left(Side::Attacker), 18'000);
  EXPECT_NEAR(points_of(guides_march(), kTopTrap, Rules{}.with(Switch::SofterBear)), 16'796.46 * 8.3333 / 4.43, 0.5);
}

TEST(BearHunt, TheTrapAddsToAttack) {
  const Fighter hunter = with_bonus(guides_march(), 300, 0);
  const double untrapped = points_of(hunter, {});
  EXPECT_NEAR(points_of(hunter) / untrapped, 1.0625, 1e-9);
  EXPECT_NEAR(points_of(hunter, kTopTrap, Rules{}.with(Switch::TrapMultiplies)) / untrapped, 1.25, 1e-9);
}

TEST(BearHunt, EachMarchIsScoredAlone) {
  const double whole_rally = points_of(army_of({{90'000, 90'000, 90'000}}, 6));
  EXPECT_NEAR(points_of(guides_march(), kTopTrap, Rules{}.with(Switch::BearRallyAsOne)), whole_rally / 15, 1e-6);
}

TEST(BearHunt, EqualBonusesGiveThePublishedShares) {
  const auto [infantry, cavalry, archers] = best_bear_shares(rates_of(guides_march())).values;
  EXPECT_NEAR(infantry, 0.034, 0.001);
  EXPECT_NEAR(cavalry, 0.307, 0.001);
  EXPECT_NEAR(archers, 0.659, 0.001);
}

TEST(BearHunt, WithoutChanceSkillsEveryModeGivesTheClosedFormula) {
  RandomBattles random(1);
  for (int sample = 0; sample < 200; ++sample) {
    const int most = 100 << random.between(0, 13);
    const ByClass<std::int64_t> counts{{random.between(0, most), random.between(0, most), random.between(1, most)}};
    Fighter hunter = army_of(counts, random.between(1, 6));
    const int chenkos = random.between(0, 4);
    hunter.joiners.assign(chenkos, joiner("chenko"));
    const TrapLevel trap{random.between(0, 5)};
    const double smaller_army = std::min<double>(counts[kInfantry] + counts[kCavalry] + counts[kArcher], 5000);
    double formula = 0;
    for (const Squad& squad : hunter.squads) {
      StatBonuses& bonus = hunter.bonus[squad.troop_class];
      for (Percent& stat : bonus) stat.points = random.between(0, 2000);
      formula +=
          10 * std::sqrt(squad.count.value * smaller_army) * base_stats(squad.troop_class, squad.tier, {}).attack *
          (1 + (bonus[Stat::Attack].points + 5 * trap.value) / 100) * 10 * (1 + bonus[Stat::Lethality].points / 100) /
          (10 * 250.0 / 3) / 100 * (squad.troop_class == kArcher ? 1.1 : 1) * (1 + 0.25 * chenkos);
    }
    const Matchup hunt = compile_bear_hunt(hunter, trap, {});
    EXPECT_NEAR(fight_expected(hunt).score / formula, 1, 1e-9);
    EXPECT_NEAR(run_trials(hunt, 1, 1).front().score / formula, 1, 1e-9);
  }
}

TEST(BearHunt, WithHeroesExpectedPointsAreWithinOnePercentOfTheRolledMean) {
  constexpr int kTrials = 4096;
  RandomBattles random(2);
  for (int sample = 0; sample < 100; ++sample) {
    const Fighter hunter = random.march(1000 * random.between(3, 300), random.between(100, 1500));
    const Matchup hunt = compile_bear_hunt(hunter, kTopTrap, {});
    const double expected = fight_expected(hunt).score;
    double rolled = 0;
    for (const Outcome& outcome : run_trials(hunt, sample, kTrials)) rolled += outcome.score / kTrials;
    EXPECT_NEAR(expected / rolled, 1, 0.01) << sample;
    EXPECT_NEAR(bear_points(rates_of(hunter), hunt.troops[Side::Attacker]) / expected, 1, 1e-9) << sample;
  }
}

}  // namespace
}  // namespace shardwise
