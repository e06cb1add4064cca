#pragma once

#include <optional>
#include <vector>

#include "game/heroes.h"
#include "game/progression.h"

namespace shardwise {

// The hidden stats of one troop. Base Defense and Lethality are 10 at every tier.
struct BaseStats {
  double attack = 0;
  double health = 0;
  bool operator==(const BaseStats&) const = default;
};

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
  bool operator==(const Joiner&) const = default;
};

// One side of a battle.
struct Fighter {
  std::vector<Squad> squads;
  Panel bonus;  // as the report shows it: heroes' stats, gear and special bonuses are already in it
  std::vector<Leader> leaders;
  std::vector<Joiner> joiners;
  // Widget skills that are not in `bonus`. Only the published rules have any: they count them in SkillMod.
  StatBonuses widget_skills;
  bool operator==(const Fighter&) const = default;
};

struct Battle {
  Fighter attacker;
  Fighter defender;
};

}  // namespace shardwise
