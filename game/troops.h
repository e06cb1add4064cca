#pragma once

#include <span>

#include "game/skills.h"

namespace shardwise {

// The hidden stats of one troop. Base Defense and Lethality are 10 at every tier.
struct BaseStats {
  static constexpr double kDefenseAndLethality = 10;

  double attack = 0;
  double health = 0;
  bool operator==(const BaseStats&) const = default;
};

// A fractional tier lies on the line between its neighbours.
BaseStats base_stats(TroopClass troop_class, Tier tier, Truegold truegold, const Switches& switches = {});

struct TroopSkill {
  TroopClass troop_class = TroopClass::Infantry;
  Tier tier;  // the lowest that has it
  Truegold truegold;
  Skill skill;

  bool unlocked_at(Tier own_tier, Truegold own_truegold) const { return own_tier >= tier && own_truegold >= truegold; }
};

// In the order in which the game rolls them. The ranks of one skill share its key and follow each other, lowest first.
std::span<const TroopSkill> troop_skills();

}  // namespace shardwise
