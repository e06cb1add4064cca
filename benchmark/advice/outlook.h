#pragma once

#include "benchmark/advice/choice.h"
#include "benchmark/plan/optimiser.h"

namespace shardwise {

struct Decision {
  Advice advice;
  Outlook outlook;
  Build build;  // once today's advice is followed
};

// Spending now, as `plan` does, against every other way of using general mythic shards over the months ahead.
Decision decide(Scorer& scorer, const Solution& solution, const Plan& plan);

}  // namespace shardwise
