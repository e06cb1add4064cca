#pragma once

#include <optional>
#include <string>
#include <vector>

#include "account/account.h"
#include "peel/peel.h"

namespace shardwise {

// The pixels of one value, as a small JPEG. It holds a figure or a hero's card, never a name or coordinates.
struct Thumbnail {
  std::string jpeg;  // empty when the value was not read
  int width = 0;
  int height = 0;
};

enum class AuditGroup { Player, Heroes, Forces, Report, Bonuses, Gear };
constexpr auto enum_names(AuditGroup /*tag*/) {
  return names("player", "heroes", "troops", "report", "bonuses", "gear");
}

// One line of the audit, worded for a person.
struct AuditValue {
  AuditGroup group = AuditGroup::Player;
  std::string key;    // "heroes.zoe.star_step", or "report.infantry.attack" for a figure as the report displays it
  std::string label;  // "Zoe's stars"
  std::string shown;  // "4 stars + 3"
  Provenance provenance;
  std::string note;  // for an assumed value, what it rests on
  Thumbnail crop;
  std::optional<Assignment> held;
};

enum class FileUse { Used, Repeat, NotUsed, Enemy, Unrelated, Unreadable };
constexpr auto enum_names(FileUse /*tag*/) {
  return names("used", "repeat", "not_used", "enemy", "unrelated", "unreadable");
}

struct FileVerdict {
  std::string file;    // relative to the folder
  std::string screen;  // as `read` names it; empty for a file that is not a readable picture
  FileUse use = FileUse::Unrelated;
  std::string note;  // what it gave, or why it gave nothing
  bool operator==(const FileVerdict&) const = default;
};

// Two sources that disagree about one value.
struct Conflict {
  struct Claim {
    std::string shown;
    std::string file;
  };
  std::string label;
  Claim kept;
  Claim dropped;
  std::string reason;
};

// The report that the bonuses were peeled from.
struct ReportPeel {
  std::string file;
  Layers layers;  // as read, typed or assumed; the audit's Report group says which
  Peeled peeled;
};

// All that a folder gave.
struct Import {
  Account account;
  std::vector<AuditValue> values;  // by group
  std::optional<ReportPeel> peel;
  std::vector<Conflict> conflicts;
  std::vector<FileVerdict> files;     // every file of the folder, by name
  std::vector<std::string> warnings;  // wrong inputs that did not stop the import, such as a report that does not peel
};

// The audit of an account that came from a file, or that was changed after its import. Lines of `imported` that still
// hold keep their crops.
std::vector<AuditValue> audit_of(const Account& account, const std::vector<AuditValue>& imported = {});

}  // namespace shardwise
