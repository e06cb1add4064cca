#include "engine/expected.h"

#include <utility>
#include <vector>

#include "engine/mean_rounds.h"
#include "engine/round_loop.h"

namespace shardwise {
namespace {

class ExpectedMode {
 public:
  ExpectedMode(const Matchup& matchup, Timing timing, RoundWatcher watcher = {})
      : matchup_(matchup),
        timing_(timing),
        watcher_(std::move(watcher)),
        cycle_(timing == Timing::Steady ? Cycle{} : matchup.cycle()),
        rates_by_phase_(cycle_.phases()),
        rounds_(matchup.troops, timing == Timing::Steady ? BySide<double>{} : matchup.ambush_chances()) {}

  void begin_round(int round, const Counts<double>& troops, bool /*running*/) {
    const KillRates& rates = rates_for(round, troops);
    const auto number = static_cast<double>(round);
    after_ = troops;
    const auto hits = matchup_.rule_set == RuleSet::Observed ? rounds_.fight<RuleSet::Observed>(after_, rates, number)
                                                             : rounds_.fight<RuleSet::Published>(after_, rates, number);
    if (watcher_) watcher_({round, troops, hits, after_});
  }

  void strike(Side side, ByClass<double>& enemy) const { enemy = after_[enemy_of(side)]; }

 private:
  struct PhaseRates {
    BySide<LineSet> alive;  // for which they hold
    KillRates rates;
  };

  const KillRates& rates_for(int round, const Counts<double>& troops) {
    const BySide<LineSet> alive{{lines_of(troops[Side::Attacker]), lines_of(troops[Side::Defender])}};
    PhaseRates& phase = rates_by_phase_[cycle_.first_like(round) - 1];
    if (phase.alive != alive)
      phase = {alive, matchup_.scaled_rates(alive, timing_ == Timing::Steady ? kSteady : round)};
    return phase.rates;
  }

  const Matchup& matchup_;
  Timing timing_;
  RoundWatcher watcher_;
  Cycle cycle_;
  std::vector<PhaseRates> rates_by_phase_;
  MeanRounds<double> rounds_;
  Counts<double> after_;
};

}  // namespace

Outcome fight_expected(const Matchup& matchup, Timing timing) {
  ExpectedMode mode(matchup, timing);
  return outcome_of(fight_rounds<double>(matchup.troops, mode));
}

Outcome watch_expected(const Matchup& matchup, const RoundWatcher& watcher) {
  ExpectedMode mode(matchup, Timing::ByRound, watcher);
  return outcome_of(fight_rounds<double>(matchup.troops, mode));
}

}  // namespace shardwise
