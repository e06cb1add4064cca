#pragma once

#include "cli/command.h"
#include "engine/battle/rules.h"

namespace shardwise {

// Adds --rules and --switch, which fill `rules`.
void declare_rules(Options& options, Rules& rules);

}  // namespace shardwise
