#pragma once

#include <string>
#include <vector>

#include "benchmark/roadmap.h"
#include "report/words.h"

// What stands behind the advice, a section at a time. One that has nothing to say has no lines.

namespace shardwise {

Section steps_section(const Roadmap& roadmap);
Section timeline_section(const Roadmap& roadmap);
Section recruits_section(const Roadmap& roadmap);
Section heroes_section(const Roadmap& roadmap);
Section lineups_section(const Roadmap& roadmap);
Section departures_section(const Roadmap& roadmap);
Section budgets_section(const Roadmap& roadmap);
Section certainty_section(const Roadmap& roadmap);

// Spend or save: the answer, the reason, and what it takes for granted.
std::string outlook_headline(const Roadmap& roadmap);
std::string outlook_explanation(const Roadmap& roadmap);
std::vector<std::string> outlook_guesses(const Roadmap& roadmap);

// "locked", "4 stars", or "3 stars → 4 stars".
std::string hero_stars_text(const HeroAdvice& hero);

}  // namespace shardwise
