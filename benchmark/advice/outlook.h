#pragma once

#include "benchmark/plan/optimiser.h"
#include "benchmark/roadmap.h"

namespace shardwise {

// Spending now, as `plan` does, against keeping mythic shards for the heroes of the next three generations.
Outlook make_outlook(const Scorer& scorer, const Solution& plan);

}  // namespace shardwise
