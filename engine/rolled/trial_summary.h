#pragma once

#include <span>

#include "engine/rolled/monte_carlo.h"

namespace shardwise {

struct Interval {
  double low = 0;
  double high = 0;
  bool contains(double value) const { return low <= value && value <= high; }
};

// Where single fights land. More trials do not narrow it.
struct Spread {
  double lowest = 0;
  Interval likely;  // the 5th to the 95th percentile
  double median = 0;
  double highest = 0;
};

struct SideSummary {
  double win_rate = 0;
  Interval win_rate_interval;  // 95% confidence; more trials narrow it
  ByClass<double> mean_survivors;
  Spread survivors;
  // The safe outcome: the side does at least this well in the safe share of fights.
  double safe_survivors = 0;
  double safe_margin = 0;  // its survivors minus the enemy's
  std::optional<Side> safe_winner;
};

struct TrialSummary {
  std::int64_t trials = 0;
  BySide<SideSummary> sides;
  double draw_rate = 0;
  double mean_rounds = 0;
  double mean_margin = 0;  // attacker survivors minus defender survivors
  Spread margin;
};

// There must be an outcome.
TrialSummary summarise(std::span<const Outcome> outcomes, Percent safe_share = kDefaultSafeShare);

// Of the damage to a fixed target. There must be an outcome.
Spread spread_of_scores(std::span<const Outcome> outcomes);

// Wilson's 95% interval, which stays honest at 0 and at 100%.
Interval confidence_interval(std::int64_t successes, std::int64_t trials);

}  // namespace shardwise
