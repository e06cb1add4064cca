#pragma once

#include <array>

#include "app/answer.h"
#include "app/sources.h"
#include "benchmark/plan_options.h"

namespace shardwise::app {

// The best use of the materials in hand, the best next steps, and what each stat is worth.
Answer upgrades(const Source& source, const Overrides& overrides, const PlanOptions& options, Context& context);

// Two builds side by side. They may be one source under two sets of what-ifs.
Answer compare(const std::array<Source, 2>& sources, const std::array<Overrides, 2>& overrides,
               const PlanOptions& options, Context& context);

}  // namespace shardwise::app
