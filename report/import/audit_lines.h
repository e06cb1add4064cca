#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/import/remark_words.h"

// Every value of an import beside where it came from.
namespace shardwise {

enum class AuditGroup { Heroes, Forces, Report, Bonuses, Gear, Player };
constexpr auto enum_names(AuditGroup /*tag*/) {
  return names("heroes", "troops", "report", "bonuses", "gear", "player");
}

struct AuditLine {
  AuditGroup group = AuditGroup::Player;
  std::string key;    // "heroes.zoe.star_step", or "report.infantry.attack" for a figure as the report displays it
  std::string label;  // "Zoe's stars"
  std::string shown;  // "4 stars + 3"
  Json value;         // as the account file holds it
  Origin origin = Origin::Assumed;
  std::string file;
  std::string note;                // for an assumed value, what it rests on
  std::optional<Setting> setting;  // what to type to correct it, with the present value
  Thumbnail crop;
};

// By group.
std::vector<AuditLine> audit_lines(const Import& imported, Audience audience);

// {key, label, shown, origin, file}
Json line_json(const AuditLine& line);

// For the browser: the lines with their crops, the heroes' cards, the files' verdicts and any groups to choose from.
Json audit_json(const Import& imported);

}  // namespace shardwise
