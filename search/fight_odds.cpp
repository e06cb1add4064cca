#include "search/fight_odds.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace shardwise {
namespace {

// One battle in this many, at either end, is left out of the range.
constexpr std::size_t kBattlesPerFreak = 32;

// The worst of the best `share` of the trials.
TrialResult safe_trial(std::span<const TrialResult> trials, Percent share) {
  std::vector<TrialResult> ordered(trials.begin(), trials.end());
  const auto reached = static_cast<std::size_t>(std::ceil(share.points * static_cast<double>(trials.size()) / 100));
  const auto safe = ordered.begin() + std::clamp<std::size_t>(reached, 1, trials.size()) - 1;
  std::ranges::nth_element(ordered, safe, std::greater(), [](const TrialResult& trial) {
    return std::tuple(trial.won, -trial.own_losses, trial.enemy_losses);
  });
  return *safe;
}

Interval range_over_battles(std::span<const TrialResult> trials, std::size_t battles, Interval of_the_mean) {
  std::vector<double> wins(battles);
  std::vector<double> fought(battles);
  for (std::size_t trial = 0; trial < trials.size(); ++trial) {
    const std::size_t battle = trial / kTrialsPerTurn % battles;
    wins[battle] += trials[trial].won ? 1 : 0;
    ++fought[battle];
  }
  std::vector<double> rates;
  for (std::size_t battle = 0; battle < battles && fought[battle] > 0; ++battle)
    rates.push_back(wins[battle] / fought[battle]);
  std::ranges::sort(rates);
  const std::size_t freaks = rates.size() / kBattlesPerFreak;
  return {std::min(of_the_mean.low, rates[freaks]), std::max(of_the_mean.high, rates[rates.size() - 1 - freaks])};
}

TrialResult result_of(const Outcome& outcome, const Matchup& matchup, Side own) {
  const auto lost = [&](Side side) {
    return static_cast<std::int32_t>(total_of(matchup.troops[side]) - outcome.left(side));
  };
  return {lost(own), lost(enemy_of(own)), (outcome.winner() == Side::Attacker) == (own == Side::Attacker)};
}

}  // namespace

int in_whole_turns(int trials, std::size_t battles) {
  const int round = battles == 1 ? 1 : kTrialsPerTurn * static_cast<int>(battles);
  return (trials + round - 1) / round * round;
}

void extend_trials(std::vector<TrialResult>& results, const BattleSet& battles, const Rules& rules, std::uint64_t seed,
                   int trials) {
  const auto done = static_cast<int>(results.size());
  if (done >= trials) return;
  results.resize(trials);
  const int turn = battles.size == 1 ? trials - done : kTrialsPerTurn;
  const int round = turn * static_cast<int>(battles.size);
  std::vector<Outcome> outcomes(turn);
  for (int start = done; start < std::min(trials, done + round); start += turn) {
    const Matchup matchup = compile(battles.at(start / kTrialsPerTurn % battles.size), rules);
    for (int first = start; first < trials; first += round) {
      run_trials(matchup, seed, first, outcomes);
      std::ranges::transform(outcomes, results.begin() + first,
                             [&](const Outcome& outcome) { return result_of(outcome, matchup, battles.own); });
    }
  }
}

BattleSet set_of(std::span<const Battle> battles, Side own) {
  return {battles.size(), [battles](std::size_t place) { return battles[place]; }, own};
}

std::vector<TrialResult> trials_of(const BattleSet& battles, const Rules& rules, const TrialPlan& plan) {
  std::vector<TrialResult> results;
  extend_trials(results, battles, rules, plan.seed, in_whole_turns(plan.trials, battles.size));
  return results;
}

TrialTotals totals_of(std::span<const TrialResult> trials) {
  TrialTotals totals;
  for (const TrialResult& trial : trials) {
    totals.wins += trial.won ? 1 : 0;
    totals.less_own_losses -= trial.own_losses;
    totals.enemy_losses += trial.enemy_losses;
  }
  return totals;
}

FightOdds odds_of(std::span<const TrialResult> trials, std::size_t battles, Percent safe_share) {
  const auto mean = [&](std::int64_t sum) { return static_cast<double>(sum) / static_cast<double>(trials.size()); };
  const TrialTotals totals = totals_of(trials);
  const Interval interval = confidence_interval(totals.wins, std::ssize(trials));
  const TrialResult safe = safe_trial(trials, safe_share);
  return {.trials = static_cast<int>(trials.size()),
          .win_rate = mean(totals.wins),
          .win_rate_interval = interval,
          .win_rate_range = range_over_battles(trials, battles, interval),
          .mean_losses = {mean(-totals.less_own_losses), mean(totals.enemy_losses)},
          .safe_win = safe.won,
          .safe_losses = {static_cast<double>(safe.own_losses), static_cast<double>(safe.enemy_losses)}};
}

FightOdds odds_of(const BattleSet& battles, const Rules& rules, const TrialPlan& plan) {
  return odds_of(trials_of(battles, rules, plan), battles.size, plan.safe_share);
}

}  // namespace shardwise
