#pragma once

#include <optional>
#include <vector>

#include "benchmark/plan/optimiser.h"
#include "benchmark/plan/plan.h"

namespace shardwise {

// The way to any build that the prices afford, in steps ordered by gain per shard. A step ends at a whole star or at
// the hero's target. With `leaders`, nobody else leads.
Plan make_plan(Scorer& scorer, const Prices& prices, const Build& goal, const std::optional<Lineup>& leaders = {});
// The same, with the solution's proof.
Plan make_plan(Scorer& scorer, const Prices& prices, const Solution& solution,
               const std::optional<Lineup>& leaders = {});

ByRarity<Stop> stops_after(Scorer& scorer, const Prices& prices, const Build& build);

// The account once the steps are taken and their shards are gone.
Holdings after_steps(const Holdings& holdings, const std::vector<Step>& steps);

}  // namespace shardwise
