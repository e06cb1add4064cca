#include "engine/rolled/trial_summary.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace shardwise {
namespace {

constexpr double kNormal95 = 1.959963984540054;
constexpr Percent kLikelyTail{5};

// The fewest trials that make up at least this share.
std::int64_t share_of(std::int64_t trials, Percent share) {
  return std::clamp<std::int64_t>(std::llround(std::ceil(share.points * static_cast<double>(trials) / 100)), 1, trials);
}

// One figure of every trial.
class Sample {
 public:
  template <class Figure>
  Sample(std::span<const Outcome> outcomes, Figure figure) : values_(outcomes.size()) {
    std::ranges::transform(outcomes, values_.begin(), figure);
  }

  // The most that at least this share of trials reach, and the least that as many stay within.
  double reached_by(Percent share) { return nth(values_.size() - trials_in(share)); }
  double not_passed_by(Percent share) { return nth(trials_in(share) - 1); }

  Spread spread() {
    const auto [lowest, highest] = std::ranges::minmax(values_);
    const Percent most = Percent{100} - kLikelyTail;
    return {lowest, {reached_by(most), not_passed_by(most)}, reached_by({50}), highest};
  }

 private:
  std::size_t trials_in(Percent share) const { return share_of(std::ssize(values_), share); }

  double nth(std::size_t rank) {
    std::ranges::nth_element(values_, values_.begin() + rank);
    return values_[rank];
  }

  std::vector<double> values_;
};

}  // namespace

Spread spread_of_scores(std::span<const Outcome> outcomes) { return Sample(outcomes, &Outcome::score).spread(); }

Interval confidence_interval(std::int64_t successes, std::int64_t trials) {
  const auto wins = static_cast<double>(successes);
  const auto total = static_cast<double>(trials);
  const double padding = kNormal95 * kNormal95;
  const double centre = (wins + padding / 2) / (total + padding);
  const double reach = kNormal95 * std::sqrt(wins * (total - wins) / total + padding / 4) / (total + padding);
  return {successes == 0 ? 0 : centre - reach, successes == trials ? 1 : centre + reach};
}

TrialSummary summarise(std::span<const Outcome> outcomes, Percent safe_share) {
  assert(!outcomes.empty());
  TrialSummary summary{.trials = std::ssize(outcomes)};
  const auto trials = static_cast<double>(summary.trials);
  BySide<std::int64_t> wins;
  Counts<double> survivors;
  double rounds = 0;
  for (const Outcome& outcome : outcomes) {
    if (const auto winner = outcome.winner()) ++wins[*winner];
    rounds += outcome.rounds;
    for (const Side side : kEvery<Side>) {
      for (const TroopClass line : kEvery<TroopClass>) survivors[side][line] += outcome.survivors[side][line];
    }
  }

  Sample margins(outcomes, [](const Outcome& outcome) { return outcome.margin(); });
  for (const Side side : kEvery<Side>) {
    SideSummary& own = summary.sides[side];
    Sample left(outcomes, [side](const Outcome& outcome) { return outcome.left(side); });
    own.win_rate = static_cast<double>(wins[side]) / trials;
    own.win_rate_interval = confidence_interval(wins[side], summary.trials);
    for (const TroopClass line : kEvery<TroopClass>) own.mean_survivors[line] = survivors[side][line] / trials;
    own.survivors = left.spread();
    own.safe_survivors = left.reached_by(safe_share);
    own.safe_margin = side == Side::Attacker ? margins.reached_by(safe_share) : 0 - margins.not_passed_by(safe_share);
    const std::int64_t safe_trials = share_of(summary.trials, safe_share);
    if (wins[side] >= safe_trials) own.safe_winner = side;
    if (summary.trials - wins[enemy_of(side)] < safe_trials) own.safe_winner = enemy_of(side);
  }
  summary.draw_rate = static_cast<double>(summary.trials - wins[Side::Attacker] - wins[Side::Defender]) / trials;
  summary.mean_rounds = rounds / trials;
  summary.mean_margin = (total_of(survivors[Side::Attacker]) - total_of(survivors[Side::Defender])) / trials;
  summary.margin = margins.spread();
  return summary;
}

}  // namespace shardwise
