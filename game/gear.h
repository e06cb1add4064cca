#pragma once

#include <optional>
#include <string>

#include "game/vocabulary.h"

namespace shardwise {

enum class GearSlot { Helm, Gloves, Chest, Boots };
constexpr auto enum_names(GearSlot /*tag*/) { return names("helm", "gloves", "chest", "boots"); }

// Nobody has published the bonuses of grey, green and blue gear, so such a piece stays inside the peeled vector.
enum class GearQuality { Epic, Mythic, Red };
constexpr auto enum_names(GearQuality /*tag*/) { return names("epic", "mythic", "red"); }

using GearLevel = Level<struct GearTag, 200>;  // a red piece that shows +35 is level 135
using Mastery = Level<struct MasteryTag, 20>;

struct GearPiece {
  GearQuality quality = GearQuality::Mythic;
  GearLevel level;
  Mastery mastery;
  bool operator==(const GearPiece&) const = default;
};

using GearSet = EnumArray<GearSlot, std::optional<GearPiece>>;

// The piece whose tile shows `+shown_level`.
GearPiece gear_as_shown(GearQuality quality, int shown_level, Mastery mastery);
// Why no such piece can exist, if none can.
std::optional<std::string> gear_fault(const GearPiece& piece);
// What the set adds to its wearer's class.
StatBonuses gear_bonus(const GearSet& set);

}  // namespace shardwise
