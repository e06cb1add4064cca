#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/vocabulary.h"

namespace shardwise {

// Where a row of the report's "Notes on Special Bonuses" comes from, widget skills apart.
enum class BuffKind { City, Pet, Turret, Territory, Appointment };
constexpr auto enum_names(BuffKind /*tag*/) { return names("city", "pet", "turret", "territory", "appointment"); }

struct Buff {
  std::string key;
  std::string name;
  BuffKind kind = BuffKind::City;
  bool against_enemy = false;
  std::vector<Stat> stats;
  std::vector<Percent> size_by_level;  // from level 1; positive for a penalty too
  Evidence evidence;
};

std::span<const Buff> buffs();

}  // namespace shardwise
