// Expected mode's ambushed archers against the binomial distribution of the ambushes.
#include "engine/expected/ambushed_archers.h"

#include "engine/battle_log.h"
#include "tests/engine/battles.h"

namespace shardwise {
namespace {

using namespace test;

constexpr double kChance = 0.2;
constexpr double kArchers = 10'000;
constexpr double kWall = 1e9;

struct Means {
  double count = 0;
  double power = 0;
  double gone = 0;
};

// Over every number of ambushes that the rounds may have had.
Means binomial_means(double hit, int rounds) {
  Means means;
  double chance = std::pow(1 - kChance, rounds);
  for (int ambushes = 0; ambushes <= rounds; ++ambushes) {
    const double left = std::max(kArchers - ambushes * hit, 0.0);
    means.count += chance * left;
    means.power += chance * std::sqrt(left);
    if (left == 0) means.gone += chance;
    chance *= (rounds - ambushes) / (ambushes + 1.0) * kChance / (1 - kChance);
  }
  return means;
}

// Archers behind a wall, under cavalry whose every attack kills `hit`.
struct Siege {
  double hit;
  AmbushedArchers<double> archers{kArchers, kChance};
  ByClass<double> lines{{kWall, 0, kArchers}};

  // Gives the cavalry's kills of the wall.
  double fight_round() {
    ByPair<double> hits;
    hits[kCavalry] = {{(1 - kChance) * hit, 0, kChance * hit}};
    archers.suffer(lines, hits);
    lines[kArcher] = std::max(lines[kArcher], 0.0);
    return hits[kCavalry][kInfantry];
  }
  double power() const { return archers.power(lines[kArcher]); }
};

TEST(AmbushedArchers, TheirCountAndPowerFollowTheBinomial) {
  for (const double share : {0.13, 0.22, 0.35, 0.6}) {
    Siege siege{share * kArchers};
    double power = 0;
    double binomial_power = 0;
    for (int round = 1; round <= 200; ++round) {
      power += siege.power();
      binomial_power += binomial_means(siege.hit, round - 1).power;
      siege.fight_round();
      EXPECT_NEAR(siege.lines[kArcher], binomial_means(siege.hit, round).count, 0.03 * kArchers) << share;
    }
    EXPECT_EQ(siege.lines[kArcher], 0);
    // The plain mean falls 7% to 25% short.
    EXPECT_NEAR(power / binomial_power, 1, 0.04) << share;
  }
}

TEST(AmbushedArchers, WhereTheyAreGoneTheAmbushFallsOnTheFrontLine) {
  Siege siege{0.22 * kArchers};
  constexpr int kRounds = 23;  // they are gone in about half the fights
  for (int round = 0; round < kRounds; ++round) siege.fight_round();
  const double on_the_wall = 1 - kChance * (1 - binomial_means(siege.hit, kRounds).gone);
  EXPECT_NEAR(siege.fight_round() / siege.hit, on_the_wall, 0.01);
}

TEST(AmbushedArchers, SmallHitsKeepThePlainMean) {
  Siege siege{0.1 * kArchers};
  for (int round = 0; round < 49; ++round) siege.fight_round();
  EXPECT_DOUBLE_EQ(siege.lines[kArcher], 200);
  EXPECT_DOUBLE_EQ(siege.power(), std::sqrt(200));
}

TEST(AmbushedArchers, AtTheFrontTheyTakeWholeHits) {
  Siege siege{0.5 * kArchers};
  siege.lines[kInfantry] = 0;
  for (int round = 0; round < 9; ++round) siege.fight_round();
  EXPECT_DOUBLE_EQ(siege.lines[kArcher], 1000);
}

TEST(AmbushedArchers, AFewOutliveTheFirstRoundOfAGreatAmbush) {
  const Battle battle{army_of({{0, 100'000, 0}}, 10), army_of({{100'000, 0, 10}}, 10)};
  const auto archers_after_a_round = [&](RuleSet set) {
    return log_expected(compile(battle, {set})).rounds.at(1).troops[Side::Defender][kArcher];
  };
  EXPECT_EQ(archers_after_a_round(RuleSet::Observed), 8);  // rolled, four fights in five keep all 10
  EXPECT_EQ(archers_after_a_round(RuleSet::Published), 0);
}

}  // namespace
}  // namespace shardwise
