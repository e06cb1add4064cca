#pragma once

#include <string>
#include <vector>

#include "engine/battle/rules.h"
#include "support/json_output.h"

namespace shardwise {

Json to_json(const Rules& rules);

// A sentence for each way in which the rules differ from the default.
std::vector<std::string> rules_notices(const Rules& rules);

}  // namespace shardwise
