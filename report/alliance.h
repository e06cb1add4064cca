#pragma once

#include <optional>
#include <string>
#include <vector>

#include "benchmark/roadmap.h"

namespace shardwise {

// One row of an alliance's table.
struct Member {
  std::string name;    // the user's text
  std::string folder;  // of the member's own report, beside the table
  std::optional<Roadmap> roadmap;
  std::string what_if;  // the notice, when the roadmap rests on what-ifs
  std::string error;    // why there is no roadmap; it holds a path, so it stays out of what is shared
};

std::string alliance_html(const std::vector<Member>& members);
std::string alliance_markdown(const std::vector<Member>& members);
std::string alliance_summary(const std::vector<Member>& members);

}  // namespace shardwise
