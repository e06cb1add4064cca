#include "engine/matchup.h"

#include <algorithm>
#include <cmath>

#include "engine/ambush_overkill.h"

namespace shardwise {

double Matchup::army_scale() const {
  return std::sqrt(std::min(total_of(troops[Side::Attacker]), total_of(troops[Side::Defender])));
}

ByPair<double> Matchup::mean_rates(Side striker, const BySide<LineSet>& alive, int round) const {
  const Side struck = enemy_of(striker);
  return kill_rates(stats[striker], mean_offence(skills[striker], alive[striker], alive[struck], round),
                    mean_guard(skills[struck], alive[struck], round));
}

ByPair<double> Matchup::expected_rates(Side striker, const BySide<LineSet>& alive, int round) const {
  const Side struck = enemy_of(striker);
  const double scale = army_scale();
  ByPair<double> rates = mean_rates(striker, alive, round);
  for (ByClass<double>& by_target : rates) {
    for (double& rate : by_target) rate *= scale;
  }
  if (round != kSteady && archers_are_covered(alive[struck])) {
    double& ambush = rates[TroopClass::Cavalry][TroopClass::Archer];
    ambush = less_overkill(ambush, bite_per_rate(troops[striker], troops[struck], rounds_per_ambush(striker)));
  }
  return rates;
}

double Matchup::rounds_per_ambush(Side striker) const {
  const auto& active = skills[striker].active;
  const ActiveSkill* ambush = std::ranges::find(active, EffectKind::Bypass, &ActiveSkill::kind);
  return ambush == active.end() || rule_set == RuleSet::Published ? 0 : 1 / ambush->chance;
}

bool Matchup::has_luck() const {
  return std::ranges::any_of(kEvery<Side>, [&](Side side) {
    return std::ranges::any_of(skills[side].active, [&](const ActiveSkill& skill) {
      return skill.chance < 1 && !(skill.trigger.by & lines_of(troops[side])).empty();
    });
  });
}

Matchup compile(const Battle& battle, const Rules& rules) {
  const BySide<Army> armies{{muster(battle.attacker.squads, rules), muster(battle.defender.squads, rules)}};
  Matchup matchup{rules.set};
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
