#pragma once

#include <string>

#include "report/findings.h"

namespace shardwise {

// All that one player's report says.
struct Briefing : Findings {
  std::string name;  // the user's text
  Roadmap roadmap;
};

// One self-contained file.
std::string roadmap_html(const Briefing& briefing);

inline constexpr std::size_t kDiscordMessageLimit = 2000;
// Opens with a summary that fits one Discord message, up to the first "---".
std::string roadmap_markdown(const Briefing& briefing);

std::string roadmap_summary(const Briefing& briefing);

}  // namespace shardwise
