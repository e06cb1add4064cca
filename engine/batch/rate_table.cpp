#include "engine/batch/rate_table.h"

#include <utility>

namespace shardwise {

KillRates scaled(KillRates rates, double factor) {
  for (ByPair<double>& by_striker : rates) {
    for (ByClass<double>& by_target : by_striker) {
      for (double& rate : by_target) rate *= factor;
    }
  }
  return rates;
}

RateTable::RateTable(RuleSet rule_set, Cycle cycle, Source source)
    : rule_set_(rule_set),
      cycle_(cycle),
      source_(std::move(source)),
      rates_(cycle.phases() * LineSet::kCombinations * LineSet::kCombinations) {}

RateTable::RateTable(const Matchup& matchup, Timing timing)
    : RateTable(matchup.rule_set, timing == Timing::Steady ? Cycle{} : matchup.cycle(),
                [&matchup, timing](const BySide<LineSet>& alive, int round) {
                  const int when = timing == Timing::Steady ? kSteady : round;
                  return scaled({{matchup.mean_rates(Side::Attacker, alive, when),
                                  matchup.mean_rates(Side::Defender, alive, when)}},
                                matchup.army_scale());
                }) {
  if (timing == Timing::Steady) return;
  for (const Side side : kEvery<Side>) rounds_per_ambush_[side] = matchup.rounds_per_ambush(side);
}

const KillRates& RateTable::at(const BySide<LineSet>& alive, int round) {
  const auto [attacker, defender] = alive.values;
  const int phase = varies_by_round() ? cycle_.first_like(round) - 1 : 0;
  auto& rates = rates_[(phase * LineSet::kCombinations + attacker.bits) * LineSet::kCombinations + defender.bits];
  if (!rates) rates = attacker.empty() || defender.empty() ? KillRates{} : source_(alive, round);
  return *rates;
}

}  // namespace shardwise
