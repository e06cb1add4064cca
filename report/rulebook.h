#pragma once

#include <string>

#include "support/json_output.h"

namespace shardwise {

// The terminal's list, docs/mechanics.md and docs/decisions.md.
enum class RulebookPage { Terminal, Mechanics, Decisions };
constexpr auto enum_names(RulebookPage /*tag*/) { return names("terminal", "mechanics", "decisions"); }

Json rulebook_json();
std::string rulebook_text(RulebookPage page);

}  // namespace shardwise
