#pragma once

#include "report/briefing.h"
#include "support/json_output.h"

// The parts of a briefing that templates draw, rather than list.
namespace shardwise {

Json answer_view(const Roadmap& roadmap, std::size_t most_moves);
// What the advice was asked for, in a few words each.
Json facts_view(const Roadmap& roadmap);
Json progress_chart(const Plan& plan);
Json roster_view(const Roadmap& roadmap);
Json slider_view(const Roadmap& roadmap);
Json audit_view(const Briefing& briefing);

}  // namespace shardwise
