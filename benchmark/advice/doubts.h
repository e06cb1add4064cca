#pragma once

#include <vector>

#include "benchmark/plan/optimiser.h"
#include "benchmark/roadmap.h"

namespace shardwise {

// The plan made anew with one thing that is not known taken the other way.
struct Replan {
  Doubt doubt;        // with the figures of this re-plan alone
  std::string cause;  // as in a Flag
  Build start;
  Build best;
};
using Replans = std::vector<Replan>;

// Under both ends of each assumption, each switch, and the other rule set. `scorer` is the account's.
Replans replan_under_doubts(const Account& account, Scorer& scorer, const Solution& plan);
// Ranks the doubts, flags the steps that they change, and lists what the advice rests on.
void add_to(Roadmap& roadmap, const Replans& replans);

}  // namespace shardwise
