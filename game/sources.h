#pragma once

#include <span>
#include <string>
#include <string_view>

#include "game/vocabulary.h"

namespace shardwise {

class JsonInput;

// Somebody whose figures the catalogue holds.
struct Citation {
  std::string key;
  std::string title;
};

std::span<const Citation> sources();
// The month of the newest source, such as "2026-11".
const std::string& catalogue_date();

// A file of game/data.
JsonInput game_file(std::string_view name);

// Who wrote a record of the catalogue.
enum class Author { Project, User };
// Reads a record's "grade" and "sources", and refuses a source that is not listed. A user's record needs neither, and
// is Speculative whatever it says.
Evidence read_evidence(const JsonInput& record, Author author = Author::Project);

}  // namespace shardwise
