#pragma once

#include "search/bear/plan.h"
#include "support/json_output.h"

namespace shardwise {

// Points are rounded up, as in the game.
Json to_json(const BearPlan& plan);
Json to_json(const BearScore& score);

}  // namespace shardwise
