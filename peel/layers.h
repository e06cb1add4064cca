#pragma once

#include <optional>
#include <vector>

#include "engine/battle/rules.h"
#include "game/buffs.h"
#include "game/gear.h"
#include "game/heroes.h"

namespace shardwise {

struct LeaderBuild {
  HeroId hero{};
  StarStep step;
  WidgetLevel widget;
  bool operator==(const LeaderBuild&) const = default;
};

using BuffSizes = EnumArray<BuffKind, StatBonuses>;

// Everything that lies between the plain additive vector and the figures that a report shows.
struct Layers {
  Role role = Role::Solo;
  std::vector<LeaderBuild> leaders;  // at most one a class
  ByClass<GearSet> gear;             // worn by whoever leads the class, so idle without a leader
  StatBonuses passives;              // the sum of `passive_bonus` over the heroes owned
  BuffSizes own_buffs;
  BuffSizes enemy_penalties;  // what the other side inflicts on this one, as positive sizes
  // The widget skills as a report's popup lists them. They stand in for those that the leaders and the role give.
  std::optional<StatBonuses> shown_widget_skills;
};

// From the vector outwards. The first five add; the others multiply 100 + the bonus.
enum class Layer { Passives, WidgetStats, Gear, LeaderStars, Appointments, WidgetSkills, OwnBuffs, EnemyPenalties };
constexpr auto enum_names(Layer /*tag*/) {
  return names("passives", "widget_stats", "gear", "leader_stars", "appointments", "widget_skills", "own_buffs",
               "enemy_penalties");
}
// In a player's words: "the leader's stars".
std::string_view title_of(Layer layer);

// What a hero at these stars adds to every class of the account, marching or not.
StatBonuses passive_bonus(const Hero& hero, StarStep step);
// The widget skills that work in the layers' role.
StatBonuses widget_skills(const Layers& layers, const Rules& rules);

// What the layers do to one figure of the panel.
struct FigureLayers {
  EnumArray<Layer, Percent> added;
  EnumArray<Layer, Factor> multiplied;

  // Written so that a layer which is not there leaves every bit of the figure as it was.
  Percent put_on(Layer layer, Percent figure) const {
    return figure + added[layer] + (Percent{100} + figure) * (multiplied[layer].value - 1);
  }
  Percent take_off(Layer layer, Percent figure) const {
    return figure - added[layer] + (Percent{100} + figure) * (1 / multiplied[layer].value - 1);
  }
};

ByClass<ByStat<FigureLayers>> resolve(const Layers& layers, const Rules& rules);

}  // namespace shardwise
