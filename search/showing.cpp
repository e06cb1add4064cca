#include "search/showing.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/rolled/trial_summary.h"
#include "search/troop_splits.h"

namespace shardwise {
namespace {

// The worst of the best `share` of the trials.
SearchTrial safe_trial(std::span<const SearchTrial> trials, Percent share) {
  std::vector<SearchTrial> best_first(trials.begin(), trials.end());
  std::ranges::stable_sort(best_first, std::greater(),
                           [](const SearchTrial& trial) { return std::pair(trial.won, trial.margin()); });
  const auto reached = static_cast<std::size_t>(std::ceil(share.points * static_cast<double>(trials.size()) / 100));
  return best_first[std::clamp<std::size_t>(reached, 1, trials.size()) - 1];
}

}  // namespace

SearchTrial::SearchTrial(const Outcome& outcome, Side own)
    : own_survivors(static_cast<std::int32_t>(outcome.left(own))),
      enemy_survivors(static_cast<std::int32_t>(outcome.left(enemy_of(own)))),
      won((outcome.winner() == Side::Attacker) == (own == Side::Attacker)) {}

Score score_of(std::span<const SearchTrial> trials) {
  Score score;
  for (const SearchTrial& trial : trials) {
    score.wins += trial.won ? 1 : 0;
    score.own_survivors += trial.own_survivors;
    score.less_enemy_survivors -= trial.enemy_survivors;
  }
  return score;
}

Showing showing_of(std::span<const SearchTrial> trials, const Battle& battle, Side own, Percent safe_share) {
  const auto size_of = [&](Side side) { return static_cast<double>(total_of(troops_of(battle[side])).value); };
  const auto toll = [&](double own_left, double enemy_left) {
    return Toll{size_of(own) - own_left, size_of(enemy_of(own)) - enemy_left};
  };
  const auto mean = [&](std::int64_t sum) { return static_cast<double>(sum) / static_cast<double>(trials.size()); };
  const Score score = score_of(trials);
  const Interval interval = confidence_interval(score.wins, std::ssize(trials));
  const SearchTrial safe = safe_trial(trials, safe_share);
  return {.trials = static_cast<int>(trials.size()),
          .win_rate = mean(score.wins),
          .win_rate_low = interval.low,
          .win_rate_high = interval.high,
          .mean_losses = toll(mean(score.own_survivors), mean(-score.less_enemy_survivors)),
          .safe_win = safe.won,
          .safe_losses = toll(safe.own_survivors, safe.enemy_survivors)};
}

}  // namespace shardwise
