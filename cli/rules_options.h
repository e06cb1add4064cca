#pragma once

#include <string>

#include "cli/command.h"
#include "engine/battle/rules.h"
#include "support/json_output.h"

namespace shardwise {

// Adds --rules and --switch, which fill `rules`.
void declare_rules(Options& options, Rules& rules);

// "observed rules", "published rules with pity, no_splash"
std::string describe(const Rules& rules);
Json to_json(const Rules& rules);

}  // namespace shardwise
