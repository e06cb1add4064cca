#include "engine/batch/rate_table.h"

#include <utility>

namespace shardwise {

RateTable::RateTable(RuleSet rule_set, Cycle cycle, Source source)
    : rule_set_(rule_set),
      cycle_(cycle),
      source_(std::move(source)),
      rates_(cycle.phases() * LineSet::kCombinations * LineSet::kCombinations) {}

RateTable::RateTable(const Matchup& matchup, Timing timing)
    : RateTable(matchup.rule_set, timing == Timing::Steady ? Cycle{} : matchup.cycle(),
                [&matchup, timing](const BySide<LineSet>& alive, int round) {
                  return matchup.scaled_rates(alive, timing == Timing::Steady ? kSteady : round);
                }) {
  round_limit_ = matchup.terms.round_limit;
  if (timing == Timing::ByRound) ambush_chances_ = matchup.ambush_chances();
}

const KillRates& RateTable::at(const BySide<LineSet>& alive, int round) {
  const auto [attacker, defender] = alive.values;
  const int phase = varies_by_round() ? cycle_.first_like(round) - 1 : 0;
  auto& rates = rates_[(phase * LineSet::kCombinations + attacker.bits) * LineSet::kCombinations + defender.bits];
  if (!rates) rates = attacker.empty() || defender.empty() ? KillRates{} : source_(alive, round);
  return *rates;
}

}  // namespace shardwise
