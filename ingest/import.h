#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "account/account.h"
#include "game/buffs.h"
#include "ingest/capture.h"
#include "ingest/remark.h"

namespace shardwise {

// Best first: a file gets the best that can be said of any part of it.
enum class FileUse { Used, Repeat, SetAside, NotUsed, Enemy, Unrelated, Unreadable };
constexpr auto enum_names(FileUse /*tag*/) {
  return names("used", "repeat", "set_aside", "not_used", "enemy", "unrelated", "unreadable");
}

struct FileVerdict {
  std::string file;                   // relative to the folder
  std::optional<ocr::Screen> screen;  // absent for a file that is not a readable picture
  FileUse use = FileUse::Unrelated;
  std::vector<Remark> remarks;  // what it gave, or why it gave nothing
};

enum class ConflictReason { HigherIsNewer, RecruitedSince, TypedWins, ReportBelowOverview };
constexpr auto enum_names(ConflictReason /*tag*/) {
  return names("higher_is_newer", "recruited_since", "typed_wins", "report_below_overview");
}

// Two sources that disagree about one value.
struct Conflict {
  struct Side {
    Assignment assignment;  // of the mean bonus, for ReportBelowOverview
    std::string file;
  };
  Side kept;
  Side dropped;
  ConflictReason reason = ConflictReason::HigherIsNewer;
};

enum class ReportPart { Figure, ClassLeader, PopupRow, TypedBuff, AllBuffs, FightRole };
constexpr auto enum_names(ReportPart /*tag*/) { return names("figure", "leader", "row", "buff", "buffs", "role"); }

// One thing that went into the peel. Members that its part does not use stay at zero.
struct ReportValue {
  ReportPart part = ReportPart::Figure;
  TroopClass line{};
  Stat stat{};
  ocr::SpecialKind row{};
  const Buff* buff = nullptr;
  std::variant<Percent, SupposedLeader, Role> value;
  Provenance provenance;
  std::optional<AssumptionReason> doubt;
  Thumbnail crop;
};

// The report that the bonuses were peeled from.
struct ReportPeel {
  std::string file;
  Layers layers;
  Peeled peeled;
  std::vector<ReportValue> values;  // which of the layers were read, typed or assumed
};

struct ValueCrop {
  std::string file;
  Thumbnail picture;
};

// A card whose hero was not recognised, which the player can teach.
struct UnknownCard {
  std::string file;
  int card = 0;
  Thumbnail picture;
};

// Pictures that can be one account's.
struct PictureGroup {
  std::vector<std::string> files;
  std::vector<SupposedLeader> best_heroes;
  int top_level = 0;                  // of its heroes; 0 when none is shown
  std::optional<Percent> mean_bonus;  // on its report or Bonus Overview
};

// What the player must decide before there is an account.
struct GroupChoice {
  std::vector<PictureGroup> groups;  // the largest first
  std::vector<std::string> unplaced;
  Mismatch reason = Mismatch::EachAhead;
};

// All that a source gave.
struct Import {
  Account account;                    // empty while there is a choice
  std::optional<GroupChoice> choice;  // the correction "mine" settles it
  std::string mine;                   // that correction as it stands
  std::optional<ReportPeel> peel;
  std::map<FieldId, ValueCrop> crops;
  std::map<HeroId, Thumbnail> faces;
  std::vector<UnknownCard> unknown_cards;
  std::vector<Conflict> conflicts;
  std::vector<FileVerdict> files;  // every file of the folder, by name
  std::vector<Remark> warnings;    // wrong inputs that did not stop the import, such as a report that does not peel
  std::string source;              // as the user gave it, so it may be a path
};

}  // namespace shardwise
