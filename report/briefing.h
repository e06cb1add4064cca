#pragma once

#include <optional>
#include <string>
#include <vector>

#include "account/changes.h"
#include "benchmark/roadmap.h"
#include "ingest/checklist.h"
#include "ingest/import.h"

namespace shardwise {

// All that one player's report says.
struct Briefing {
  std::string name;  // the user's text
  Import source;
  Roadmap roadmap;
  Checklist checklist;
  std::optional<std::vector<Change>> changes;  // since the last run, if there was one
};

// One self-contained file.
std::string roadmap_html(const Briefing& briefing);

inline constexpr std::size_t kDiscordMessageLimit = 2000;
// Opens with a summary that fits one Discord message, up to the first "---".
std::string roadmap_markdown(const Briefing& briefing);

std::string roadmap_summary(const Briefing& briefing);

}  // namespace shardwise
