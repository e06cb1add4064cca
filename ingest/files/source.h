#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/enums.h"
#include "support/input_file.h"

namespace shardwise {

inline constexpr std::string_view kCorrectionsFileName = "corrections.json";

enum class SkipReason { Hidden, InCloud, CannotOpen, NotAFile, LinkBack, StillCopying, MisplacedCorrections };
constexpr auto enum_names(SkipReason /*tag*/) {
  return names("hidden", "in_cloud", "cannot_open", "not_a_file", "link_back", "still_copying",
               "misplaced_corrections");
}

// An entry of a folder that is not opened.
struct SkippedFile {
  std::string name;
  SkipReason reason = SkipReason::Hidden;
  std::string cause;  // the system's own words, for CannotOpen

  bool operator==(const SkippedFile&) const = default;
};

// What a user gives for one account, enemy or battle: a folder's files, or a single file.
struct Source {
  std::string name;   // for a refusal. It may be a path, so it stays out of what is shared
  std::string title;  // what a report calls it
  std::string id;     // tells it from other sources of the same title, and reveals nothing
  bool is_folder = false;
  std::vector<InputFile> files;
  std::vector<SkippedFile> skipped;
};

}  // namespace shardwise
