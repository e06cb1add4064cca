#pragma once

#include "benchmark/plan/prices.h"
#include "benchmark/roadmap.h"
#include "benchmark/strength/scorer.h"

namespace shardwise {

// Gives a roadmap that has its plan and rankings the verdict on each hero, and says what the plan stops short of.
void add_verdicts(Roadmap& roadmap, Scorer& scorer);

}  // namespace shardwise
