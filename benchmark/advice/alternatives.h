#pragma once

#include <vector>

#include "benchmark/plan/optimiser.h"
#include "benchmark/roadmap.h"

// What else would make the account stronger: more shards, heroes not seen, widgets.

namespace shardwise {

// `plan` is made from `solution`.
std::vector<Rung> make_ladder(Scorer& scorer, const Solution& solution, const Plan& plan);
std::vector<Prospect> find_prospects(Scorer& scorer, const Solution& solution);
// `ranking` is that of `holdings`.
std::vector<WidgetAdvice> rank_widgets(const Scorer& scorer, const Holdings& holdings, const Ranking& ranking);

}  // namespace shardwise
