#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engine/rolled/trial_summary.h"

// Monte Carlo from the player's side, over one battle or over the several that a fight may be.
namespace shardwise {

struct TrialPlan {
  int trials = kDefaultTrials;  // the least behind a win rate that is shown
  std::uint64_t seed = kDefaultSeed;
  Percent safe_share = kDefaultSafeShare;
};

// The troops that each side loses in one fight, or on average.
struct Losses {
  double own = 0;
  double enemy = 0;
};

struct FightOdds {
  int trials = 0;
  double win_rate = 0;         // 0 to 1; a defence that is not beaten counts as won
  Interval win_rate_interval;  // 95% confidence in that mean
  Interval win_rate_range;     // from the hardest of the battles to the easiest; for one battle, the interval
  Losses mean_losses;
  bool safe_win = false;  // the safe outcome: this or better comes in `safe_share` of the fights
  Losses safe_losses;
};

// One fight, small enough to keep by the million.
struct TrialResult {
  std::int32_t own_losses = 0;
  std::int32_t enemy_losses = 0;
  bool won = false;

  // It differs from the margin of survivors only by the armies' sizes.
  double balance() const { return enemy_losses - own_losses; }
};

// Sums over trials, in the order in which they decide. More is better.
struct TrialTotals {
  std::int64_t wins = 0;
  std::int64_t less_own_losses = 0;
  std::int64_t enemy_losses = 0;
  auto operator<=>(const TrialTotals&) const = default;
};

// The battles that a fight may be, each as likely as the next.
struct BattleSet {
  std::size_t size = 1;
  std::function<Battle(std::size_t)> at;
  Side own = Side::Attacker;
};

// Several battles take turns, each for this many trials, which is what the kernel fights at once.
inline constexpr int kTrialsPerTurn = 32;
// The least number of trials, from `trials` up, that gives every battle as many.
int in_whole_turns(int trials, std::size_t battles);

// Fights on until there are `trials` results. With several battles both counts must be multiples of kTrialsPerTurn.
void extend_trials(std::vector<TrialResult>& results, const BattleSet& battles, const Rules& rules, std::uint64_t seed,
                   int trials);
// The battles must outlive the set.
BattleSet set_of(std::span<const Battle> battles, Side own);
std::vector<TrialResult> trials_of(const BattleSet& battles, const Rules& rules, const TrialPlan& plan);

TrialTotals totals_of(std::span<const TrialResult> trials);
// There must be a trial.
FightOdds odds_of(std::span<const TrialResult> trials, std::size_t battles, Percent safe_share);
FightOdds odds_of(const BattleSet& battles, const Rules& rules, const TrialPlan& plan);

}  // namespace shardwise
