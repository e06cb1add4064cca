#pragma once

#include <string>
#include <vector>

#include "report/findings.h"
#include "report/words.h"

namespace shardwise {

// All that one player's report says.
struct Briefing : Findings {
  std::string name;  // the user's text
  Roadmap roadmap;
  std::vector<Section> extras;  // short answers to other questions, each with its next move first
  bool in_alliance = false;     // the page links back to the alliance's table
};

Json briefing_json(const Briefing& briefing);

// One self-contained file.
std::string roadmap_html(const Briefing& briefing);

inline constexpr std::size_t kDiscordMessageLimit = 2000;
// Opens with a summary that fits one Discord message, up to the first "---".
std::string roadmap_markdown(const Briefing& briefing);

// The answer alone, for a terminal.
std::string roadmap_summary(const Briefing& briefing);

}  // namespace shardwise
