#pragma once

#include <string>

#include "support/files.h"
#include "tests/harness/testing.h"

namespace shardwise::test {

// The example of a user's heroes.json in the manual.
inline std::string manuals_hero_file() {
  const std::string manual = read_file(source_path("docs/extending.md"));
  const std::size_t start = manual.find("{\n  \"heroes\"");
  return manual.substr(start, manual.find("```", start) - start);
}

}  // namespace shardwise::test
