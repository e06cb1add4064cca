// Expected mode against Monte Carlo: the size of the defending army at which each calls a fight even.
#include <fmt/core.h>

#include <atomic>
#include <functional>

#include "engine/expected/expected.h"
#include "engine/rolled/trial_summary.h"
#include "support/parallel.h"
#include "tests/engine/battles.h"
#include "tests/harness/random_battles.h"

namespace shardwise {
namespace {

using namespace test;

constexpr double kFewestTroops = 50'000;
constexpr double kTolerance = 0.02;
constexpr std::size_t kMatchups = 500;

Matchup against_more(Matchup matchup, double scale) {
  for (double& count : matchup.troops[Side::Defender]) count = std::round(count * scale);
  return matchup;
}

// How many times its size the defender must be for expected mode to call the fight even.
double expected_even_scale(const Matchup& matchup) {
  double low = 1e-3;
  double high = 1e3;
  while (high / low > 1.0005) {
    const double middle = std::sqrt(low * high);
    (fight_expected(against_more(matchup, middle)).margin() > 0 ? low : high) = middle;
  }
  return std::sqrt(low * high);
}

std::vector<Matchup> even_matchups(const std::function<Battle()>& next_battle) {
  std::vector<Matchup> matchups;
  while (matchups.size() < kMatchups) {
    const Matchup matchup = compile(next_battle(), {});
    const Matchup even = against_more(matchup, expected_even_scale(matchup));
    if (total_of(even.troops[Side::Defender]) >= kFewestTroops) matchups.push_back(even);
  }
  return matchups;
}

TrialSummary roll(const Matchup& matchup, double scale, std::uint64_t seed, std::size_t trials) {
  std::vector<Outcome> outcomes(trials);
  run_trials(against_more(matchup, scale), seed, 0, outcomes);
  return summarise(outcomes);
}

// The attacker's, with a draw as half a win.
double win_rate(const TrialSummary& summary) { return summary.sides[Side::Attacker].win_rate + summary.draw_rate / 2; }

// Every roll of the dice has a scale of its own at which the fight is even, and the win rate at a scale is the share of
// rolls whose own is larger. So the area under the win rate, over the scale's logarithm, is their geometric mean.
double mean_even_scale(const Matchup& even) {
  constexpr double kReach = 0.6;  // dice alone hardly ever make up for more
  constexpr int kSteps = 30;
  constexpr double kStep = 2 * kReach / kSteps;
  double log_mean = 0;
  for (const int outwards : {-1, 1}) {
    // Once no fight goes the unlikely way, none does further out.
    double upsets = 1;
    for (int step = 0; step < kSteps / 2 && upsets > 0; ++step) {
      const double distance = (step + 0.5) * kStep;
      const int seed = kSteps + outwards * (step + 1);
      const double wins = win_rate(roll(even, std::exp(outwards * distance), seed, distance < kReach / 3 ? 1024 : 256));
      upsets = outwards > 0 ? wins : 1 - wins;
      log_mean += outwards * kStep * upsets;
    }
  }
  return std::exp(log_mean);
}

// More trials are fought only when the first few leave it open.
bool attacker_is_favourite(const Matchup& even, double scale, std::uint64_t seed) {
  constexpr double kFourStandardErrors = 0.0625;
  const double first = win_rate(roll(even, scale, seed, 1024));
  return (std::abs(first - 0.5) > kFourStandardErrors ? first : win_rate(roll(even, scale, seed, 4096))) > 0.5;
}

void expect_agreement(const std::function<Battle()>& next_battle) {
  const std::vector<Matchup> matchups = even_matchups(next_battle);
  std::atomic<int> by_mean = 0;
  std::atomic<int> by_favourite = 0;
  parallel_for(kMatchups, [&](std::size_t i) {
    by_mean += std::abs(mean_even_scale(matchups[i]) - 1) < kTolerance;
    by_favourite +=
        attacker_is_favourite(matchups[i], 1 - kTolerance, i) && !attacker_is_favourite(matchups[i], 1 + kTolerance, i);
  });
  fmt::print("Of {} matchups, within 2%: the mean even size {}, the change of favourite {}\n", kMatchups,
             by_mean.load(), by_favourite.load());
  EXPECT_GE(by_mean, 0.95 * kMatchups);
  EXPECT_GE(by_favourite, 0.95 * kMatchups);
}

TEST(EvenFight, TheModesAgreeWithin2PercentInAnyFormation) {
  RandomBattles random(4);
  expect_agreement([&] { return random.battle_of_marches(); });
}

TEST(EvenFight, TheModesAgreeWithin2PercentInUsualFormations) {
  constexpr std::array<ByClass<int>, 4> kFormations{{{{50, 20, 30}}, {{60, 20, 20}}, {{34, 33, 33}}, {{50, 10, 40}}}};
  RandomBattles random(4);
  expect_agreement([&] {
    Battle battle = random.battle_of_marches();
    const auto troops = total_of(muster(battle.attacker.squads, {})).value;
    for (const Side side : kEvery<Side>) {
      const ByClass<int>& formation = kFormations.at(random.between(0, kFormations.size() - 1));
      for (Squad& squad : battle[side].squads) squad.count = {troops * formation[squad.troop_class] / 100};
    }
    return battle;
  });
}

}  // namespace
}  // namespace shardwise
