#include "peel/layers.h"

namespace shardwise {
namespace {

// The product of the special bonuses up to and including each of the three multiplying layers.
struct RunningFactors {
  Factor with_widgets;
  Factor with_buffs;
  Factor with_penalties;
};

bool multiplies(BuffKind kind) { return kind != BuffKind::Appointment; }

// As real reports show: one pool of own bonuses, divided by one pool of penalties.
RunningFactors pooled(const Layers& layers, Stat stat, Percent widgets) {
  Percent own = widgets;
  Percent penalties;
  for (const BuffKind kind : kEvery<BuffKind>) {
    if (!multiplies(kind)) continue;
    own += layers.own_buffs[kind][stat];
    penalties += layers.enemy_penalties[kind][stat];
  }
  return {to_factor(widgets), to_factor(own), to_factor(own) / to_factor(penalties)};
}

// As Absy Labs publishes: each kind nets out, the kinds multiply, and widget skills belong to SkillMod.
RunningFactors netted(const Layers& layers, Stat stat) {
  RunningFactors factors;
  for (const BuffKind kind : kEvery<BuffKind>) {
    if (!multiplies(kind)) continue;
    factors.with_buffs *= to_factor(layers.own_buffs[kind][stat]);
    factors.with_penalties *= to_factor(layers.own_buffs[kind][stat] - layers.enemy_penalties[kind][stat]);
  }
  return factors;
}

void add_leader(ByStat<FigureLayers>& line, const LeaderBuild& leader, const GearSet& gear) {
  const Hero& hero = hero_of(leader.hero);
  const StatBonuses worn = gear_bonus(gear);
  for (const Stat stat : kEvery<Stat>) {
    auto& added = line[stat].added;
    added[Layer::Gear] = worn[stat];
    if (stat == Stat::Attack || stat == Stat::Defense) {
      added[Layer::LeaderStars] = hero.star_bonus(leader.step);
    } else if (hero.widget) {
      added[Layer::WidgetStats] = hero.widget->stat_bonus(leader.widget);
    }
  }
}

}  // namespace

std::string_view title_of(Layer layer) {
  constexpr EnumArray<Layer, std::string_view> kTitles{names("account-wide hero passives", "the widget's stats",
                                                             "the leader's gear", "the leader's stars", "appointments",
                                                             "widget skills", "buffs", "the enemy's penalties")};
  return kTitles[layer];
}

StatBonuses passive_bonus(const Hero& hero, StarStep step) {
  StatBonuses bonus;
  if (!hero.passive) return bonus;
  for (const Stat stat : hero.passive->stats) bonus[stat] = hero.passive->bonus_by_star.at(step.stars());
  return bonus;
}

StatBonuses widget_skills(const Layers& layers, const Rules& rules) {
  if (layers.shown_widget_skills) return *layers.shown_widget_skills;
  if (layers.role == Role::Defender && rules.has(Switch::NoDefenderWidgets)) return {};
  StatBonuses total;
  for (const LeaderBuild& leader : layers.leaders) {
    const std::optional<Widget>& widget = hero_of(leader.hero).widget;
    if (widget && widget->role == layers.role) total[widget->skill_stat] += widget->skill_bonus(leader.widget);
  }
  return total;
}

ByClass<ByStat<FigureLayers>> resolve(const Layers& layers, const Rules& rules) {
  const StatBonuses widgets = widget_skills(layers, rules);
  ByStat<FigureLayers> every_line;
  for (const Stat stat : kEvery<Stat>) {
    auto& [added, multiplied] = every_line[stat];
    added[Layer::Passives] = layers.passives[stat];
    added[Layer::Appointments] =
        layers.own_buffs[BuffKind::Appointment][stat] - layers.enemy_penalties[BuffKind::Appointment][stat];
    const RunningFactors running =
        rules.set == RuleSet::Observed ? pooled(layers, stat, widgets[stat]) : netted(layers, stat);
    multiplied[Layer::WidgetSkills] = running.with_widgets;
    multiplied[Layer::OwnBuffs] = running.with_buffs / running.with_widgets;
    multiplied[Layer::EnemyPenalties] = running.with_penalties / running.with_buffs;
  }
  ByClass<ByStat<FigureLayers>> lines;
  lines.values.fill(every_line);
  for (const LeaderBuild& leader : layers.leaders) {
    const TroopClass line = hero_of(leader.hero).troop_class;
    add_leader(lines[line], leader, layers.gear[line]);
  }
  return lines;
}

}  // namespace shardwise
