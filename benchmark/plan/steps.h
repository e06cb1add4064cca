#pragma once

#include "benchmark/plan/optimiser.h"
#include "benchmark/roadmap.h"

namespace shardwise {

// The way to a solution, in steps ordered by gain per shard. A step ends at a whole star or at the hero's target.
Plan make_plan(Scorer& scorer, const Prices& prices, const Solution& solution);

// What changes between two builds, in catalogue order.
std::vector<Purchase> purchases_of(const Prices& prices, const Build& build);
// "Rosa to 4 stars and Zoe to 5 stars", or "nothing"
std::string purchases_text(const std::vector<Purchase>& purchases);

}  // namespace shardwise
