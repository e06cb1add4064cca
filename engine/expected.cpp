#include "engine/expected.h"

#include <vector>

#include "engine/round_loop.h"

namespace shardwise {
namespace {

class ExpectedMode {
 public:
  ExpectedMode(const Matchup& matchup, Timing timing)
      : matchup_(matchup),
        timing_(timing),
        cycle_(timing == Timing::Steady ? Cycle{} : matchup.cycle()),
        rates_by_phase_(cycle_.phases()) {}

  void begin_round(int round, const Counts<double>& troops, bool /*running*/) {
    round_ = round;
    troops_ = troops;
    const BySide<LineSet> alive{{lines_of(troops[Side::Attacker]), lines_of(troops[Side::Defender])}};
    Rates& rates = rates_by_phase_[cycle_.first_like(round) - 1];
    if (rates.alive != alive) rates = rates_for(alive);
    rates_ = &rates;
  }

  void strike(Side side, ByClass<double>& enemy) const {
    const auto kills_of = matchup_.rule_set == RuleSet::Observed ? expected_kills<RuleSet::Observed, double>
                                                                 : expected_kills<RuleSet::Published, double>;
    const ByClass<double> kills = kills_of(troops_[side], rates_->by_side[side], round_);
    for (const TroopClass line : kEvery<TroopClass>) enemy[line] -= kills[line];
  }

 private:
  struct Rates {
    BySide<LineSet> alive;  // for which they hold
    BySide<ByPair<double>> by_side;
  };

  Rates rates_for(const BySide<LineSet>& alive) const {
    Rates rates{alive};
    for (const Side side : kEvery<Side>) {
      rates.by_side[side] = matchup_.expected_rates(side, alive, timing_ == Timing::Steady ? kSteady : round_);
    }
    return rates;
  }

  const Matchup& matchup_;
  Timing timing_;
  Cycle cycle_;
  std::vector<Rates> rates_by_phase_;
  const Rates* rates_ = nullptr;
  int round_ = 0;
  Counts<double> troops_;
};

struct WatchedMode {
  ExpectedMode mode;
  const RoundWatcher& watcher;

  void begin_round(int round, const Counts<double>& troops, bool running) {
    watcher(round, troops);
    mode.begin_round(round, troops, running);
  }
  void strike(Side side, ByClass<double>& enemy) const { mode.strike(side, enemy); }
};

}  // namespace

Outcome fight_expected(const Matchup& matchup, Timing timing) {
  ExpectedMode mode(matchup, timing);
  return outcome_of(fight_rounds<double>(matchup.troops, mode));
}

Outcome watch_expected(const Matchup& matchup, const RoundWatcher& watcher) {
  WatchedMode mode{{matchup, Timing::ByRound}, watcher};
  return outcome_of(fight_rounds<double>(matchup.troops, mode));
}

}  // namespace shardwise
