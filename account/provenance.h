#pragma once

#include <optional>
#include <string>
#include <vector>

#include "account/field_id.h"

namespace shardwise {

enum class Origin { Read, Typed, Assumed, WhatIf };
constexpr auto enum_names(Origin /*tag*/) { return names("read", "typed", "assumed", "what_if"); }

struct Provenance {
  Origin origin = Origin::Assumed;
  // The screenshot, file or option that gave the value. A figure that was read but peeled under an assumption is
  // assumed, and still names its screenshot.
  std::string file;
  std::optional<Percent> displayed;  // for a peeled bonus, the figure that the report shows
  bool operator==(const Provenance&) const = default;
};

// What is not known.
enum class AssumptionKind {
  OneValue,  // the field in the id
  MonthlyIncome,
  Tiers,
  Truegolds,
  Bonuses,
  HeroShards,
  HeroSkills,
  UnseenHeroes,
  ReportTroops,
  UnseenGear,
  ReportLeaders,
  ReportBuffs,
  ReportRole,
  ReportPassives,
  ReportPairing,
};
constexpr auto enum_names(AssumptionKind /*tag*/) {
  return names("value", "monthly_income", "troops.tier", "troops.truegold", "bonus", "heroes.shards", "heroes.skills",
               "heroes.not_seen", "troops.tiles", "gear", "report.leaders", "report.buffs", "report.role",
               "report.passives", "report.with");
}

struct AssumptionId {
  AssumptionKind kind = AssumptionKind::OneValue;
  FieldId field;  // for OneValue
  auto operator<=>(const AssumptionId&) const = default;
};

// Why a value is taken to be what it is.
enum class AssumptionReason {
  ServerAge,
  NewerGenerationOut,
  NewestHero,
  MiddleOfGeneration,
  EveryFightAlike,
  OnlyShardsInHand,
  UsualForSpenders,
  UsualForOthers,
  UsualForGeneration,
  LikeOtherClasses,
  NotKnownToBeOwned,
  StarsNotSeen,
  NotOnTheCard,
  ManualsAreEasier,
  NothingShowsThem,
  ReportMarch,
  MixedArmy,
  OverviewLacksGear,
  WidgetInBonuses,
  LeaderStarsUnknown,
  LeaderLooksVacant,
  LeaderNotRecognised,
  LeaderStandsIn,
  StrongestThatFits,
  NoLeaderFits,
  NoPopup,
  PopupRowUnknown,
  PopupRowUnclear,
  PopupUnread,
  PopupFull,
  RoleNotShown,
  PassiveStarsUnknown,
  PairedByOrder,
};
constexpr auto enum_names(AssumptionReason /*tag*/) {
  return names("server_age", "newer_generation_out", "newest_hero", "middle_of_generation", "every_fight_alike",
               "only_shards_in_hand", "usual_for_spenders", "usual_for_others", "usual_for_generation",
               "like_other_classes", "not_known_to_be_owned", "stars_not_seen", "not_on_the_card", "manuals_are_easier",
               "nothing_shows_them", "report_march", "mixed_army", "overview_lacks_gear", "widget_in_bonuses",
               "leader_stars_unknown", "leader_looks_vacant", "leader_not_recognised", "leader_stands_in",
               "strongest_that_fits", "no_leader_fits", "no_popup", "popup_row_unknown", "popup_row_unclear",
               "popup_unread", "popup_full", "role_not_shown", "passive_stars_unknown", "paired_by_order");
}

// The screens that a player can be asked for.
enum class Screenshot { Roster, ReportStats, HeroComparison, SpecialBonuses, TroopsPreview, BonusOverview };
constexpr auto enum_names(Screenshot /*tag*/) {
  return names("roster", "report_stats", "hero_comparison", "special_bonuses", "troops_preview", "bonus_overview");
}

// Who is supposed to have led one class of a report.
struct SupposedLeader {
  TroopClass line = TroopClass::Infantry;
  std::optional<HeroId> hero;  // absent for an empty slot
  StarStep step;
  WidgetLevel widget;
  bool operator==(const SupposedLeader&) const = default;
};

// One way that things could be. Its kind of assumption decides which of the figures it has.
struct Alternative {
  std::optional<FieldValue> value;  // of the assumption's first field
  std::vector<SupposedLeader> leaders;
  std::optional<Role> role;
  std::vector<Assignment> changes;  // to the account; empty when it is this way already
  bool operator==(const Alternative&) const = default;
};

enum class End { Low, High };
constexpr auto enum_names(End /*tag*/) { return names("low", "high"); }

// An assumption in words. The first release saved these in place of figures.
struct AssumptionWords {
  std::string subject;     // "Zoe's widget"
  std::string assumed;     // "none"
  std::string reason;      // whole sentences
  std::string screenshot;  // empty when no screen would settle it
  std::string example;     // what to type to settle it: "zoe.widget=3"
  EnumArray<End, std::string> ends;
  bool operator==(const AssumptionWords&) const = default;
};

// One thing that is not known. It may reach many values: a report's leaders move all twelve bonuses.
struct Assumption {
  AssumptionId id;
  std::vector<AssumptionReason> reasons;
  std::optional<Screenshot> screenshot;  // the one that would settle it
  std::vector<HeroId> heroes;            // whom it is about, the one who matters most first
  std::vector<std::string> files;        // the screenshots that it is about
  std::vector<FieldId> fields;           // the values that rest on it
  Alternative assumed;
  EnumArray<End, Alternative> ends;
  bool from_import = false;  // false when it follows from the other values, and is made anew whenever they change
  std::optional<AssumptionWords> as_saved;
  bool operator==(const Assumption&) const = default;
};

}  // namespace shardwise
