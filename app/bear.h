#pragma once

#include <optional>

#include "app/answer.h"
#include "app/sources.h"
#include "report/briefing.h"
#include "search/bear/plan.h"

namespace shardwise::app {

struct BearRequest {
  Overrides overrides;
  std::optional<TrapLevel> trap;  // in place of the account's. A battle has none unless it is given here
  BearOptions options;
};

// For an account, its best Bear Hunt marches. For a battle, the points of its attacker as given.
Answer bear(const Source& source, const BearRequest& request, Context& context);

// Adds a short answer to a roadmap's report, unless the player gives Bear Hunt no weight.
void add_bear_section(Briefing& briefing, const PlanOptions& options);

}  // namespace shardwise::app
