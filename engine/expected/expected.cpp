#include "engine/expected/expected.h"

#include <utility>

#include "engine/batch/rate_table.h"
#include "engine/battle/round_loop.h"
#include "engine/expected/mean_rounds.h"

namespace shardwise {
namespace {

class ExpectedMode {
 public:
  ExpectedMode(const Matchup& matchup, Timing timing, RoundWatcher watcher = {})
      : table_(matchup, timing), rounds_(matchup.troops, table_.ambush_chances()), watcher_(std::move(watcher)) {}

  void begin_round(int round, const Counts<double>& troops, bool /*running*/) {
    const KillRates& rates = table_.at(living_lines(troops), round);
    const auto number = static_cast<double>(round);
    after_ = troops;
    const auto hits = table_.rule_set() == RuleSet::Observed ? rounds_.fight<RuleSet::Observed>(after_, rates, number)
                                                             : rounds_.fight<RuleSet::Published>(after_, rates, number);
    if (watcher_) watcher_({round, troops, hits, after_});
  }

  void strike(Side side, ByClass<double>& enemy) const { enemy = after_[enemy_of(side)]; }

 private:
  RateTable table_;
  MeanRounds<double> rounds_;
  RoundWatcher watcher_;
  Counts<double> after_;
};

}  // namespace

Outcome fight_expected(const Matchup& matchup, Timing timing) {
  ExpectedMode mode(matchup, timing);
  return outcome_of(fight_rounds<double>(matchup, mode));
}

Outcome watch_expected(const Matchup& matchup, const RoundWatcher& watcher) {
  ExpectedMode mode(matchup, Timing::ByRound, watcher);
  return outcome_of(fight_rounds<double>(matchup, mode));
}

}  // namespace shardwise
