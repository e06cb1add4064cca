#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/gear.h"
#include "game/heroes.h"
#include "game/materials.h"

namespace shardwise {

enum class PlayStyle { AllRound, FreeToPlay, Spender, RallyLeader, Garrison, Joiner, Bear };
constexpr auto enum_names(PlayStyle /*tag*/) {
  return names("all_round", "free_to_play", "spender", "rally_leader", "garrison", "joiner", "bear");
}

// How long until this player can recruit a hero.
struct RecruitWait {
  std::optional<int> days;  // absent for never
  bool operator==(const RecruitWait&) const = default;
};

// The kinds of value that an account holds, in the order in which they are applied: stars before the skills that they
// cap. Each has one row in fields.cpp, which gives its key, its type and its place.
enum class FieldKind : std::uint8_t {
  Name,
  ServerGeneration,
  ServerDay,
  Style,
  GeneralShards,
  MonthlyIncome,
  MarchSize,
  Marches,
  RallyCapacity,
  TroopTier,
  TroopTruegold,
  TroopsOwned,
  Bonus,
  HeroGear,
  Governor,
  Charm,
  Stock,
  BearTrap,
  BearPoints,
  Locked,  // this one and those below are a hero's
  Stars,
  OwnWidget,
  OwnShards,
  Skills,
  WidgetsInHand,
  RecruitIn,
};
constexpr auto enum_names(FieldKind /*tag*/) {
  return names("name", "generation", "server_day", "play_style", "general_shards", "monthly_income", "march", "marches",
               "rally_capacity", "tier", "truegold", "troops_owned", "bonus", "gear", "governor_gear", "charm",
               "materials", "trap_level", "bear_points", "locked", "star_step", "widget", "shards", "skills",
               "widgets_in_hand", "recruit_in_days");
}

// One value of an account. Members that its kind does not use stay at zero.
struct FieldId {
  FieldKind kind = FieldKind::Name;
  HeroId hero{};
  TroopClass line{};
  Stat stat{};
  GearSlot slot{};
  Rarity rarity{};
  Material material{};
  std::uint8_t piece = 0;  // of the class's governor gear
  std::uint8_t charm = 0;  // on that piece

  constexpr bool is_of_a_hero() const { return kind >= FieldKind::Locked; }
  constexpr auto operator<=>(const FieldId&) const = default;
};

namespace field {
inline constexpr FieldId kName{FieldKind::Name};
inline constexpr FieldId kGeneration{FieldKind::ServerGeneration};
inline constexpr FieldId kServerDay{FieldKind::ServerDay};
inline constexpr FieldId kPlayStyle{FieldKind::Style};
inline constexpr FieldId kMarch{FieldKind::MarchSize};
inline constexpr FieldId kMarches{FieldKind::Marches};
inline constexpr FieldId kRallyCapacity{FieldKind::RallyCapacity};
inline constexpr FieldId kTrapLevel{FieldKind::BearTrap};
inline constexpr FieldId kBearPoints{FieldKind::BearPoints};
constexpr FieldId general_shards(Rarity rarity) { return {.kind = FieldKind::GeneralShards, .rarity = rarity}; }
constexpr FieldId income(Rarity rarity) { return {.kind = FieldKind::MonthlyIncome, .rarity = rarity}; }
constexpr FieldId tier(TroopClass line) { return {.kind = FieldKind::TroopTier, .line = line}; }
constexpr FieldId truegold(TroopClass line) { return {.kind = FieldKind::TroopTruegold, .line = line}; }
constexpr FieldId troops_owned(TroopClass line) { return {.kind = FieldKind::TroopsOwned, .line = line}; }
constexpr FieldId bonus(TroopClass line, Stat stat) { return {.kind = FieldKind::Bonus, .line = line, .stat = stat}; }
constexpr FieldId gear(TroopClass line, GearSlot slot) {
  return {.kind = FieldKind::HeroGear, .line = line, .slot = slot};
}
constexpr FieldId governor_gear(TroopClass line, std::uint8_t piece) {
  return {.kind = FieldKind::Governor, .line = line, .piece = piece};
}
constexpr FieldId charm(TroopClass line, std::uint8_t piece, std::uint8_t which) {
  return {.kind = FieldKind::Charm, .line = line, .piece = piece, .charm = which};
}
constexpr FieldId stock(Material material) { return {.kind = FieldKind::Stock, .material = material}; }
constexpr FieldId locked(HeroId hero) { return {FieldKind::Locked, hero}; }
constexpr FieldId stars(HeroId hero) { return {FieldKind::Stars, hero}; }
constexpr FieldId widget(HeroId hero) { return {FieldKind::OwnWidget, hero}; }
constexpr FieldId own_shards(HeroId hero) { return {FieldKind::OwnShards, hero}; }
constexpr FieldId skills(HeroId hero) { return {FieldKind::Skills, hero}; }
constexpr FieldId widgets_in_hand(HeroId hero) { return {FieldKind::WidgetsInHand, hero}; }
constexpr FieldId recruit_in(HeroId hero) { return {FieldKind::RecruitIn, hero}; }
}  // namespace field

// From the first skill on. One that is left out is as high as the stars allow.
using SkillList = std::vector<SkillLevel>;

// Each field takes the type of its member in `Holdings`.
using FieldValue =
    std::variant<bool, int, std::int64_t, std::string, PlayStyle, Shards, Troops, Tier, Truegold, Percent, GearPiece,
                 GovernorStep, CharmLevel, StarStep, WidgetLevel, SkillList, RecruitWait, TrapLevel>;

struct Assignment {
  FieldId field;
  FieldValue value;
  bool operator==(const Assignment&) const = default;
};

}  // namespace shardwise
