#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "game/vocabulary.h"

namespace shardwise {

// What upgrades other than stars and widgets are paid with.
enum class Material { GearXp, Forgehammers, Mithril, MythicGear, Satin, Thread, Vision, CharmGuides, CharmDesigns };
constexpr auto enum_names(Material /*tag*/) {
  return names("gear_xp", "forgehammers", "mithril", "mythic_gear", "satin", "thread", "vision", "charm_guides",
               "charm_designs");
}

using GovernorStep = Level<struct GovernorTag, 58>;  // 0 is not made, 1 is green without a star
using CharmLevel = Level<struct CharmTag, 22>;       // 0 is not made

inline constexpr std::size_t kGovernorPiecesPerClass = 2;
inline constexpr std::size_t kCharmsPerPiece = 3;

// A piece of governor gear with its charms. A level that is absent is not known.
struct GovernorPiece {
  std::optional<GovernorStep> step;
  std::array<std::optional<CharmLevel>, kCharmsPerPiece> charms;
  bool operator==(const GovernorPiece&) const = default;
};

using GovernorGear = ByClass<std::array<GovernorPiece, kGovernorPiecesPerClass>>;

}  // namespace shardwise
