#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/units.h"
#include "support/enums.h"

namespace shardwise {

// A value of an account under its key, both as text: "heroes.zoe.widget" and "3".
struct Setting {
  std::string key;
  std::string value;
  bool operator==(const Setting&) const = default;
};

enum class Origin { Read, Typed, Assumed };
constexpr auto enum_names(Origin /*tag*/) { return names("read", "typed", "assumed"); }

struct Provenance {
  Origin origin = Origin::Assumed;
  // The screenshot, file or option that gave the value. A figure that was read but peeled under an assumption is
  // assumed, and still names its screenshot.
  std::string file;
  std::optional<Percent> displayed;  // for a peeled bonus, the figure that the report shows
  bool operator==(const Provenance&) const = default;
};

enum class End { Low, High };
constexpr auto enum_names(End /*tag*/) { return names("low", "high"); }

// The account as it would be if an assumption were wrong in one direction.
struct Alternative {
  std::string label;             // "level 10"
  std::vector<Setting> changes;  // empty when the assumed value is this end already
  bool operator==(const Alternative&) const = default;
};

// One thing that is not known. It may reach many values: a report's leaders move all twelve bonuses.
struct Assumption {
  std::string id;                 // "heroes.zoe.widget", "report.leaders"
  std::string subject;            // "Zoe's widget"
  std::string assumed;            // "not owned"
  std::string reason;             // a sentence
  std::string screenshot;         // the one that would settle it; empty when no screen does
  std::string setting;            // an example of what `set` takes to settle it: "zoe.widget=3"
  std::vector<std::string> keys;  // the values that rest on it
  EnumArray<End, Alternative> ends;
  bool from_import = false;  // false when it follows from the other values, and is made anew whenever they change
  bool operator==(const Assumption&) const = default;
};

}  // namespace shardwise
