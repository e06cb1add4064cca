#pragma once

#include "engine/battle/fighter.h"

// What becomes of the troops that a side loses. It is worked out after the fight and does not change it.
namespace shardwise {

enum class BattleType { Town, Tile, Castle, AllianceFortress, Sanctuary, TopOutpost, Monster };
constexpr auto enum_names(BattleType /*tag*/) {
  return names("town", "tile", "castle", "alliance_fortress", "sanctuary", "top_outpost", "monster");
}

struct Casualties {
  Troops dead;
  Troops injured;  // they need the infirmary, and die if it is full
  Troops lightly_injured;

  Troops total() const { return dead + injured + lightly_injured; }
};

Casualties split_losses(const ByClass<Troops>& losses, BattleType type, Side side);

// For the shares of that type.
const Evidence& casualty_evidence(BattleType type);

}  // namespace shardwise
