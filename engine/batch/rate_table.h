#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/expected/expected.h"

namespace shardwise {

// The kill rates of one matchup in every set of living lines, each worked out when it is first needed. One table serves
// every split of a march, and one thread.
class RateTable {
 public:
  // Asked only while both sides stand.
  using Source = std::function<KillRates(const BySide<LineSet>& alive, int round)>;

  RateTable(RuleSet rule_set, Cycle cycle, Source source);
  // The matchup must outlive the table.
  RateTable(const Matchup& matchup, Timing timing);

  RuleSet rule_set() const { return rule_set_; }
  int round_limit() const { return round_limit_; }
  bool varies_by_round() const { return cycle_.phases() > 1; }
  // All 0 for the plain mean.
  const BySide<double>& ambush_chances() const { return ambush_chances_; }
  // All zero once a side has fallen.
  const KillRates& at(const BySide<LineSet>& alive, int round);

 private:
  RuleSet rule_set_;
  int round_limit_ = kRoundLimit;
  Cycle cycle_;
  Source source_;
  BySide<double> ambush_chances_;
  std::vector<std::optional<KillRates>> rates_;
};

}  // namespace shardwise
