#pragma once

#include <optional>

#include "app/answer.h"
#include "app/sources.h"
#include "search/bear/plan.h"

namespace shardwise::app {

struct BearRequest {
  Overrides overrides;
  std::optional<TrapLevel> trap;  // in place of the account's. A battle has none unless it is given here
  BearOptions options;
};

// For an account, its best Bear Hunt marches. For a battle, the points of its attacker as given.
Answer bear(const Source& source, const BearRequest& request, Context& context);

}  // namespace shardwise::app
