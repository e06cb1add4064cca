#pragma once

#include "report/briefing.h"
#include "support/json_output.h"

// The briefing in words and formatted figures, a section at a time. The HTML, Markdown and terminal templates all
// draw on these.
namespace shardwise {

Json plan_view(const Plan& plan);
// The first moves of the plan that is recommended: saving's or spending's.
Json advice_view(const Roadmap& roadmap, std::size_t most_moves);
Json budgets_view(const Roadmap& roadmap);
Json outlook_view(const Roadmap& roadmap);
Json roster_view(const Roadmap& roadmap);
Json audit_view(const Briefing& briefing);
// What the advice rests on, and how sure it is.
Json basis_view(const Briefing& briefing);

}  // namespace shardwise
