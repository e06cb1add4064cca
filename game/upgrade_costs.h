#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/gear.h"
#include "game/materials.h"

// What gear, governor gear and charms cost, and what they give.
namespace shardwise {

using Amount = Count<struct AmountTag, int, 1'000'000'000>;
using Materials = EnumArray<Material, Amount>;

Materials operator+(Materials a, const Materials& b);
Materials operator-(Materials a, const Materials& b);
bool can_pay(const Materials& stock, const Materials& cost);

enum class PriceDoubt { None, OneSource, SourcesDiffer };
constexpr auto enum_names(PriceDoubt /*tag*/) { return names("none", "one_source", "sources_differ"); }

struct Price {
  Materials materials;
  PriceDoubt doubt = PriceDoubt::None;
};

// What one piece adds to its wearer's class.
StatBonuses gear_bonus(GearSlot slot, const GearPiece& piece);
// Nothing when the game does not allow the step: a level never falls, epic gear stays epic, and ascension and each red
// gate need their mastery first.
std::optional<Price> gear_price(const GearPiece& from, const GearPiece& to);
// Every piece that this one can become with these materials, itself first.
std::vector<GearPiece> gear_within_reach(const GearPiece& from, const Materials& stock);

// "purple T1" with two stars. Step 0 has no grade.
struct GovernorGrade {
  std::string name;
  int stars = 0;
};
GovernorGrade governor_grade(GovernorStep step);
// The highest step whose bonus is published.
GovernorStep last_known_governor_step();
// To the piece's class. A step above the last known one counts as that one.
StatBonuses governor_bonus(GovernorStep step);
Price governor_price(GovernorStep from, GovernorStep to);

StatBonuses charm_bonus(CharmLevel level);
Price charm_price(CharmLevel from, CharmLevel to);

// The level of anything that materials raise. Only hero gear's bonus depends on the slot.
using PieceLevel = std::variant<GearPiece, GovernorStep, CharmLevel>;
StatBonuses piece_bonus(GearSlot slot, const PieceLevel& level);
// Both levels are of one kind. Nothing when the game does not allow the step.
std::optional<Price> piece_price(const PieceLevel& from, const PieceLevel& to);

inline StatBonuses operator+(StatBonuses a, const StatBonuses& b) {
  for (const Stat stat : kEvery<Stat>) a[stat] += b[stat];
  return a;
}

inline StatBonuses operator-(StatBonuses a, const StatBonuses& b) {
  for (const Stat stat : kEvery<Stat>) a[stat] -= b[stat];
  return a;
}

}  // namespace shardwise
