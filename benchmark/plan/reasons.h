#pragma once

#include <string>

#include "benchmark/roadmap.h"
#include "benchmark/strength/contenders.h"

namespace shardwise {

// One sentence on what a step changes, from the best lineups before and after it.
std::string reason_for(const Step& step, const BestLineups& before, const BestLineups& after);

// Who has the place in this lineup that the hero would take.
std::optional<HeroId> holder_of_slot(const Lineup& lineup, Scenario scenario, HeroId hero);

}  // namespace shardwise
