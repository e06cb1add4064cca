#include "engine/bear.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/bear.h"

namespace shardwise {
namespace {

// A rally of like marches that is scored as one army gives each the root of their number fewer points, as a tougher
// bear would.
BaseStats bear_stats(const Rules& rules) {
  const double health = rules.has(Switch::SofterBear) ? bear().softer_health : bear().health;
  return {.attack = 0, .health = rules.has(Switch::BearRallyAsOne) ? health * std::sqrt(bear().rally_marches) : health};
}

Panel with_trap(Panel bonus, TrapLevel trap, const Rules& rules) {
  const Percent gain = bear().trap_attack_by_level.at(trap.value);
  for (StatBonuses& line : bonus) {
    Percent& attack = line[Stat::Attack];
    attack = rules.has(Switch::TrapMultiplies) ? to_percent(to_factor(attack) * to_factor(gain)) : attack + gain;
  }
  return bonus;
}

}  // namespace

Matchup compile_bear_hunt(Fighter hunter, TrapLevel trap, const Rules& rules) {
  hunter.bonus = with_trap(hunter.bonus, trap, rules);
  Fighter target{.squads = {{.troop_class = Bear::kClass, .count = bear().troops, .base = bear_stats(rules)}}};
  return compile({std::move(hunter), std::move(target)}, rules,
                 {.round_limit = bear().rounds, .strikes = {{true, false}}, .loses_troops = {{true, false}}});
}

ByClass<double> bear_rates(const SideMeans& skills, const Army& army, const Panel& bonus, TrapLevel trap, LineSet own) {
  Army target;
  for (Line& line : target) line.base = bear_stats(skills.rules());
  const ByPair<double> stats = stat_rates(army, with_trap(bonus, trap, skills.rules()), target, {});
  ByClass<double> rates = skills.bear_hits(own);
  for (const TroopClass line : kEvery<TroopClass>) rates[line] *= stats[line][Bear::kClass];
  return rates;
}

double bear_points(const ByClass<double>& rates, const ByClass<double>& troops) {
  double points = 0;
  for (const TroopClass line : kEvery<TroopClass>) points += rates[line] * std::sqrt(troops[line]);
  return points * std::sqrt(std::min(total_of(troops), static_cast<double>(bear().troops.value)));
}

ByClass<double> best_bear_shares(const ByClass<double>& rates) {
  ByClass<double> shares = rates;
  for (double& share : shares) share *= share;
  const double total = total_of(shares);
  for (double& share : shares) share /= total;
  return shares;
}

}  // namespace shardwise
