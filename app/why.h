#pragma once

#include "app/answer.h"
#include "app/sources.h"
#include "benchmark/plan_options.h"

namespace shardwise::app {

struct WhyRequest {
  Source source;
  HeroId hero{};
  Overrides overrides;
  PlanOptions plan;
};

// The case for or against one hero, within the advice that `roadmap` gives.
Answer why(const WhyRequest& request, Context& context);

}  // namespace shardwise::app
