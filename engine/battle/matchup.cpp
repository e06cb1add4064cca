#include "engine/battle/matchup.h"

#include <algorithm>
#include <cmath>

namespace shardwise {

KillRates scaled(KillRates rates, double factor) {
  for (ByPair<double>& by_striker : rates) {
    for (ByClass<double>& by_target : by_striker) {
      for (double& rate : by_target) rate *= factor;
    }
  }
  return rates;
}

double Matchup::army_scale() const {
  return std::sqrt(std::min(total_of(troops[Side::Attacker]), total_of(troops[Side::Defender])));
}

ByPair<double> Matchup::mean_rates(Side striker, const BySide<LineSet>& alive, int round) const {
  if (!terms.strikes[striker]) return {};
  const Side struck = enemy_of(striker);
  return kill_rates(stats[striker], mean_offence(skills[striker], alive[striker], alive[struck], round),
                    mean_guard(skills[struck], alive[struck], alive[striker], round));
}

KillRates Matchup::scaled_rates(const BySide<LineSet>& alive, int round) const {
  return scaled({{mean_rates(Side::Attacker, alive, round), mean_rates(Side::Defender, alive, round)}}, army_scale());
}

BySide<double> Matchup::ambush_chances() const {
  BySide<double> chances;
  if (rule_set == RuleSet::Published) return chances;
  for (const Side side : kEvery<Side>) {
    const double chance = bypass_chance(skills[side], TroopClass::Cavalry);
    if (chance < 1) chances[side] = chance;
  }
  return chances;
}

bool Matchup::has_luck() const {
  return std::ranges::any_of(kEvery<Side>, [&](Side side) {
    return std::ranges::any_of(skills[side].active, [&](const ActiveSkill& skill) {
      return skill.chance < 1 && !(skill.trigger.by & lines_of(troops[side])).empty();
    });
  });
}

Matchup compile(const Battle& battle, const Rules& rules, const Terms& terms) {
  const BySide<Army> armies{{muster(battle.attacker.squads, rules), muster(battle.defender.squads, rules)}};
  Matchup matchup{.rule_set = rules.set, .terms = terms};
  for (const Side side : kEvery<Side>) {
    const Side enemy = enemy_of(side);
    for (const TroopClass line : kEvery<TroopClass>) {
      matchup.troops[side][line] = static_cast<double>(armies[side][line].count.value);
    }
    matchup.stats[side] = stat_rates(armies[side], battle[side].bonus, armies[enemy], battle[enemy].bonus);
    matchup.skills[side] = compile_skills(battle[side], armies[side], rules);
  }
  return matchup;
}

LineSet lines_of(const ByClass<double>& troops) {
  LineSet lines;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (troops[line] > 0) lines.add(line);
  }
  return lines;
}

}  // namespace shardwise
