#pragma once

#include "benchmark/plan/plan.h"
#include "benchmark/strength/lineup.h"

namespace shardwise {

// What a step changes, from the best lineups before and after it. It leaves `owed_to_bear` alone.
StepReason reason_for(const Step& step, const BestLineups& before, const BestLineups& after, const Weights& weights);

}  // namespace shardwise
