#pragma once

#include <optional>
#include <vector>

#include "game/heroes.h"
#include "game/progression.h"
#include "game/troops.h"

namespace shardwise {

// Troops of one class and tier. Squads of one class fight as one line.
struct Squad {
  TroopClass troop_class = TroopClass::Infantry;
  Tier tier;
  Truegold truegold;
  Troops count;
  std::optional<BaseStats> base;  // overrides the catalogue
  bool operator==(const Squad&) const = default;
};

struct Leader {
  HeroId hero{};
  SkillLevels skill_levels{};
  bool operator==(const Leader&) const = default;
};

// A rally member, who brings the first skill of their first hero.
struct Joiner {
  HeroId hero{};
  SkillLevel skill_level;
  auto operator<=>(const Joiner&) const = default;
};

// One side of a battle.
struct Fighter {
  std::vector<Squad> squads;
  Panel bonus;  // as the report shows it: heroes' stats, gear and special bonuses are already in it
  std::vector<Leader> leaders;
  std::vector<Joiner> joiners;
  // Widget skills that are not in `bonus`. Only the published rules have any: they count them in SkillMod.
  StatBonuses widget_skills;
  std::vector<Effect> effects;  // always-on modifiers from anything that the catalogue lacks
  bool operator==(const Fighter&) const = default;
};

enum class Side { Attacker, Defender };
constexpr auto enum_names(Side /*tag*/) { return names("attacker", "defender"); }
constexpr Side enemy_of(Side side) { return side == Side::Attacker ? Side::Defender : Side::Attacker; }

template <class T>
using BySide = EnumArray<Side, T>;

struct Battle {
  Fighter attacker;
  Fighter defender;

  Fighter& operator[](Side side) { return side == Side::Attacker ? attacker : defender; }
  const Fighter& operator[](Side side) const { return side == Side::Attacker ? attacker : defender; }
  bool operator==(const Battle&) const = default;
};

}  // namespace shardwise
