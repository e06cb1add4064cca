#pragma once

#include <string>

#include "engine/odds.h"
#include "support/json_output.h"

namespace shardwise {

Json odds_json(const Odds& odds, Percent safe_share);
std::string odds_text(const Odds& odds, Percent safe_share);

}  // namespace shardwise
