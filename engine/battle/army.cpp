#include "engine/battle/army.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <tuple>

namespace shardwise {
namespace {

constexpr double kDamageDivisor = 100;

BaseStats base_of(const Squad& squad, const Rules& rules) {
  return squad.base ? *squad.base : base_stats(squad.troop_class, squad.tier, squad.truegold, rules.switches);
}

// The squad whose tier and Truegold level decide a line's troop skills.
Squad leading_squad(std::span<const Squad> squads, TroopClass line) {
  Squad leading = *std::ranges::max_element(squads, {}, [line](const Squad& squad) {
    return std::tuple(squad.troop_class == line, squad.count, squad.truegold, squad.tier);
  });
  if (leading.troop_class != line) leading = {line, leading.tier, leading.truegold};
  return leading;
}

BaseStats blend(std::span<const Squad> squads, TroopClass line, Troops total, const Rules& rules) {
  const bool geometric = rules.has(Switch::GeometricTiers);
  BaseStats mean = geometric ? BaseStats{1, 1} : BaseStats{};
  for (const Squad& squad : squads) {
    if (squad.troop_class != line) continue;
    const double share = static_cast<double>(squad.count.value) / static_cast<double>(total.value);
    const BaseStats base = base_of(squad, rules);
    for (const auto stat : {&BaseStats::attack, &BaseStats::health}) {
      mean.*stat = geometric ? mean.*stat * std::pow(base.*stat, share) : mean.*stat + base.*stat * share;
    }
  }
  return mean;
}

void learn(Line& line, const Skill& skill) {
  if (skill.trigger.trigger.when != When::Always) {
    const bool higher_rank = !line.rolled_skills.empty() && line.rolled_skills.back()->key == skill.key;
    (higher_rank ? line.rolled_skills.back() : line.rolled_skills.push_back(nullptr)) = &skill;
    return;
  }
  for (const auto& [effect, size] : skill.effects) {
    const Factor factor = to_factor(size.by_level.back());
    for (const TroopClass enemy : kEvery<TroopClass>) {
      if (!effect.enemy.has(enemy)) continue;
      if (effect.offensive()) {
        line.dealt[enemy] *= factor;
      } else {
        line.taken[enemy] = line.taken[enemy] / factor;
      }
    }
  }
}

}  // namespace

Army muster(std::span<const Squad> squads, const Rules& rules) {
  assert(!squads.empty());
  Army army;
  for (const Squad& squad : squads) army[squad.troop_class].count += squad.count;
  for (const TroopClass troop_class : kEvery<TroopClass>) {
    Line& line = army[troop_class];
    const Squad leading = leading_squad(squads, troop_class);
    line.base = line.count == leading.count ? base_of(leading, rules) : blend(squads, troop_class, line.count, rules);
    for (const TroopSkill& known : troop_skills()) {
      if (known.troop_class == troop_class && known.unlocked_at(leading.tier, leading.truegold))
        learn(line, known.skill);
    }
  }
  return army;
}

Troops total_of(const Army& army) {
  Troops total;
  for (const Line& line : army) total += line.count;
  return total;
}

LineSet lines_of(const Army& army) {
  LineSet lines;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (army[line].count.value > 0) lines.add(line);
  }
  return lines;
}

ByPair<double> stat_rates(const Army& strikers, const Panel& striker_bonus, const Army& targets,
                          const Panel& target_bonus) {
  ByClass<double> offence;
  ByClass<double> toughness;
  for (const TroopClass line : kEvery<TroopClass>) {
    const StatBonuses& own = striker_bonus[line];
    const StatBonuses& enemy = target_bonus[line];
    offence[line] = strikers[line].base.attack * (to_factor(own[Stat::Attack]) * to_factor(own[Stat::Lethality])).value;
    toughness[line] =
        targets[line].base.health * (to_factor(enemy[Stat::Defense]) * to_factor(enemy[Stat::Health])).value;
  }
  ByPair<double> rates;
  for (const TroopClass striker : kEvery<TroopClass>) {
    for (const TroopClass target : kEvery<TroopClass>) {
      const Factor troop_skills = strikers[striker].dealt[target] * targets[target].taken[striker];
      rates[striker][target] = offence[striker] * troop_skills.value / (toughness[target] * kDamageDivisor);
    }
  }
  return rates;
}

}  // namespace shardwise
