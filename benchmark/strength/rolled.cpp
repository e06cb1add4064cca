#include "benchmark/strength/rolled.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/rolled/monte_carlo.h"

namespace shardwise {
namespace {

// The dummies that each trial is fought against, as logarithms of their share of the one that expected mode just beats.
constexpr std::array kLogSizes{-0.09, -0.03, 0.03, 0.09};
constexpr double kMostLuck = 0.3;

// Who won and by how much. The share that survives, to the power 1.5, is nearly linear in the dummy's size.
double lead_of(const Outcome& outcome, const Matchup& matchup) {
  const auto share_left = [&](Side side) { return outcome.left(side) / total_of(matchup.troops[side]); };
  const double lead = share_left(Side::Attacker) - share_left(Side::Defender);
  return lead * std::sqrt(std::abs(lead));
}

// Where one trial's lead passes through 0.
double log_size_of_draw(const std::array<double, kLogSizes.size()>& leads) {
  const std::size_t i =
      std::find_if(leads.begin() + 1, leads.end() - 1, [](double lead) { return lead <= 0; }) - leads.begin();
  if (leads[i] >= leads[i - 1]) return leads[i] > 0 ? kLogSizes[i] : kLogSizes[i - 1];
  return std::clamp(std::lerp(kLogSizes[i - 1], kLogSizes[i], leads[i - 1] / (leads[i - 1] - leads[i])), -kMostLuck,
                    kMostLuck);
}

}  // namespace

std::vector<double> rolled_strengths(const Dummy& dummy, const Trial& trial, const Rules& rules, std::uint64_t seed,
                                     int trials) {
  const double strength = break_even(std::array{dummy.duel(trial)}).front();
  std::vector<std::array<double, kLogSizes.size()>> leads(trials);
  std::vector<Outcome> outcomes(trials);
  for (std::size_t rung = 0; rung < kLogSizes.size(); ++rung) {
    const Troops size{std::max<std::int64_t>(1, std::llround(strength * std::exp(kLogSizes[rung])))};
    const Matchup matchup = compile({trial.player, dummy.army(trial.scenario, size)}, rules);
    run_trials(matchup, seed, 0, outcomes);
    for (int i = 0; i < trials; ++i) leads[i][rung] = lead_of(outcomes[i], matchup);
  }
  std::vector<double> strengths;
  strengths.reserve(leads.size());
  for (const auto& each : leads) strengths.push_back(strength * std::exp(log_size_of_draw(each)));
  return strengths;
}

}  // namespace shardwise
