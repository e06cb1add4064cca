#pragma once

#include <string>
#include <vector>

#include "game/units.h"
#include "support/enums.h"

namespace shardwise {

enum class TroopClass { Infantry, Cavalry, Archer };
constexpr auto enum_names(TroopClass /*tag*/) { return names("infantry", "cavalry", "archer"); }

enum class Stat { Attack, Defense, Lethality, Health };
constexpr auto enum_names(Stat /*tag*/) { return names("attack", "defense", "lethality", "health"); }

enum class Rarity { Rare, Epic, Mythic };
constexpr auto enum_names(Rarity /*tag*/) { return names("rare", "epic", "mythic"); }

// How a march goes to battle, which decides whose widget skills work.
enum class Role { Solo, Rally, Defender };
constexpr auto enum_names(Role /*tag*/) { return names("solo", "rally", "defender"); }

// Best first, so the weakest of several grades is their maximum.
enum class Grade { Confirmed, Probable, Speculative };
constexpr auto enum_names(Grade /*tag*/) { return names("confirmed", "probable", "speculative"); }

// How far a figure can be trusted, and where a doubter can check it.
struct Evidence {
  Grade grade = Grade::Speculative;
  std::vector<std::string> sources;  // keys of game/data/sources.json
};

template <class T>
using ByClass = EnumArray<TroopClass, T>;
template <class T>
using ByStat = EnumArray<Stat, T>;
template <class T>
using ByRarity = EnumArray<Rarity, T>;

using StatBonuses = ByStat<Percent>;
// Twelve percentages, as on one side of a report.
using Panel = ByClass<StatBonuses>;

}  // namespace shardwise
