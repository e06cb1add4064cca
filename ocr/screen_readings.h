#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/gear.h"
#include "game/heroes.h"
#include "ocr/seen.h"

// What each screen says, exactly as displayed. A new member also goes into ocr/members.h.
namespace shardwise::ocr {

// The sister game has the same screens and other heroes.
enum class Game { KingShot, Whiteout };
constexpr auto enum_names(Game /*tag*/) { return names("kingshot", "whiteout"); }

// The left column of a report belongs to its owner, whether attacking or defending.
enum class Column { Left, Right };
constexpr auto enum_names(Column /*tag*/) { return names("left", "right"); }

template <class T>
using ByColumn = EnumArray<Column, T>;

using SeenStats = ByStat<Seen<Percent>>;
using SeenPanel = ByClass<SeenStats>;

// The first is the sum of the others.
enum class OverviewRow { Troops, Losses, Injured, LightlyInjured, Survivors };
constexpr auto enum_names(OverviewRow /*tag*/) {
  return names("troops", "losses", "injured", "lightly_injured", "survivors");
}

enum class BattleRole { Attacker, Defender };
constexpr auto enum_names(BattleRole /*tag*/) { return names("attacker", "defender"); }

struct ReportOverview {
  ByColumn<EnumArray<OverviewRow, Seen<Troops>>> counts;
  Seen<BattleRole> role;   // of the left column
  Seen<std::string> time;  // "2026-03-06 15:14:10"
};

// A side shows counts or shares. A class that is seen to be absent has an implied 0 of both, and no tier.
struct TroopTile {
  Seen<Troops> count;
  Seen<Percent> share;
  Seen<Tier> tier;
  Seen<Truegold> truegold;  // the sister game's may pass Truegold::kMax
};

// `Computer` is a beast, or a trial whose page is cut too close to tell which.
enum class Opponent { Player, Computer, MysticTrial };
constexpr auto enum_names(Opponent /*tag*/) { return names("player", "computer", "mystic_trial"); }

// Stat Bonuses or Bonus Details, with the troop tiles above it. Either part may be missing.
struct ReportStats {
  ByColumn<SeenPanel> bonuses;  // a row that the game left out is an implied 0
  ByColumn<ByClass<TroopTile>> troops;
  Seen<Opponent> opponent;
};

// The families of rows in Notes on Special Bonuses. A penalty stands in the column of the side that inflicts it.
enum class SpecialKind { Squads, EnemySquads, Defender, Pet, EnemyPet, Appointment, Rally, Territory };
constexpr auto enum_names(SpecialKind /*tag*/) {
  return names("squads", "enemy_squads", "defender", "pet", "enemy_pet", "appointment", "rally", "territory");
}

struct SpecialBonuses {
  EnumArray<SpecialKind, SeenStats> rows;
  std::vector<Seen<Percent>> unknown_rows;  // blanks: their labels were not understood
};

struct ReportSpecial {
  ByColumn<SpecialBonuses> columns;
  Seen<bool> has_none;  // "No Special Stats Bonuses"
};

// Shortened figures are cut, not rounded: "1.1M" is 1,100,000 to 1,199,999. A full figure has equal ends.
struct TroopRange {
  Troops least;
  Troops most;
  bool operator==(const TroopRange&) const = default;
};

struct ScoutReport {
  SeenPanel bonuses;
  SpecialBonuses special;  // the penalties are those that the scouted city inflicts
  ByClass<Seen<Percent>> ratio;
  Seen<TroopRange> total;
};

struct BonusOverview {
  SeenStats all_squads;
  SeenPanel by_class;
  Seen<Troops> deployment_capacity;
};

struct OwnedTroops {
  TroopClass troop_class = TroopClass::Infantry;
  int tier = 1;
  Seen<Troops> count;
  Seen<Truegold> truegold;
};

struct TroopsPreview {
  std::vector<OwnedTroops> troops;
  std::vector<Seen<Troops>> unknown_troops;  // blanks: their class or tier was not told
};

struct HeroFace {
  Seen<HeroId> hero;  // its box is the whole card or portrait, or the name on the hero's page
  Seen<TroopClass> troop_class;
  Seen<Rarity> rarity;
  Seen<int> level;
  Seen<StarStep> star_step;
};

struct HeroCard : HeroFace {
  Seen<bool> locked;    // true or not shown
  Seen<Shards> shards;  // held toward a locked hero
};

// The roster, Deploy or the hero picker: the whole cards in reading order. A covered one keeps its place.
struct HeroCards {
  std::vector<HeroCard> cards;
};

struct HeroDetail {
  HeroFace face;
};

enum class TileQuality { Common, Uncommon, Rare, Epic, Mythic, Red };
constexpr auto enum_names(TileQuality /*tag*/) { return names("common", "uncommon", "rare", "epic", "mythic", "red"); }

struct GearTile {
  Seen<TileQuality> quality;  // its box is the whole tile
  Seen<int> level;            // a red piece's +35 is 35
  Seen<Mastery> mastery;
  Seen<GearSlot> slot;
  Seen<TroopClass> troop_class;
  Seen<bool> worn;  // true on a hero's page, or not shown
};

struct ComparedHero : HeroFace {
  Seen<WidgetLevel> widget;
  std::vector<GearTile> gear;  // in reading order
};

// Hero Comparison, by rows in view from the top. A portrait that is hidden is a hero of blanks.
struct ReportHeroes {
  static constexpr int kRows = 3;
  ByColumn<std::array<std::optional<ComparedHero>, kRows>> heroes;
};

// Gear on a hero's page, in the backpack or in a popup.
struct GearScreen {
  std::vector<GearTile> gear;
  Seen<HeroId> wearer;
  Seen<WidgetLevel> widget;
};

struct WidgetScreen {
  Seen<WidgetLevel> level;
  Seen<Percent> lethality;
  Seen<Percent> health;
  Seen<HeroId> hero;
};

enum class Screen {
  ReportOverview,
  ReportHeroes,
  ReportStats,
  ReportSpecial,
  Scout,
  BonusOverview,
  TroopsPreview,
  HeroCards,
  HeroDetail,
  Gear,
  Widget,
  Other,
};
constexpr auto enum_names(Screen /*tag*/) {
  return names("report_overview", "report_heroes", "report_stats", "report_special", "scout", "bonus_overview",
               "troops_preview", "hero_cards", "hero_detail", "gear", "widget", "other");
}

// One screen, or one panel of a report.
struct SeenScreen {
  // In the order of `Screen`.
  std::variant<ReportOverview, ReportHeroes, ReportStats, ReportSpecial, ScoutReport, BonusOverview, TroopsPreview,
               HeroCards, HeroDetail, GearScreen, WidgetScreen>
      content;
  std::vector<Box> anchors;  // what the layout was found by
  Seen<Game> game;           // not shown where the pixels do not tell

  Screen kind() const { return static_cast<Screen>(content.index()); }
  // Null for another screen.
  template <class Content>
  const Content* as() const {
    return std::get_if<Content>(&content);
  }
};

}  // namespace shardwise::ocr
