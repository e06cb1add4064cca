#pragma once

#include "app/answer.h"
#include "app/sources.h"
#include "benchmark/plan_options.h"

namespace shardwise::app {

struct RankRequest {
  Overrides overrides;
  PlanOptions plan;
};

// Every hero of an account, and its best lineup in each scenario.
Answer rank(const Source& source, const RankRequest& request, Context& context);

// The same for a typical account of a generation, which has every released hero at the same stars. Throws InputError
// for a generation that the catalogue lacks.
Answer tier_list(int generation, StarStep stars, const RankRequest& request);

}  // namespace shardwise::app
