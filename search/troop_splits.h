#pragma once

#include <optional>
#include <vector>

#include "benchmark/scenario.h"
#include "engine/batch/split_fights.h"

namespace shardwise {

// Every split in multiples of `step` per cent, from all infantry to all archers.
std::vector<Split> split_grid(int step);

// Whole troops that add up to the total.
ByClass<Troops> troops_of(Troops total, const Split& split);
ByClass<Troops> troops_of(const Fighter& fighter);
Troops total_of(const ByClass<Troops>& troops);
// To the nearest per cent, adding up to 100.
Split split_of(const ByClass<Troops>& troops);
// As the engine counts them.
ByClass<double> counts_of(const ByClass<Troops>& troops);

// The most of each class that there is to send, where that is known.
using TroopLimits = ByClass<std::optional<Troops>>;
// As many as there are, up to `wanted`.
Troops most_within(const TroopLimits& limits, Troops wanted);
// What a class lacks is made up from the others, front line first, as far as they go.
ByClass<Troops> within(const TroopLimits& limits, ByClass<Troops> troops);

// One fight of the batch kernel for each split.
std::vector<SplitFight> fights_of(Troops total, const std::vector<Split>& splits);

// The squads of a class keep their shares of it. A class that had none is like the fighter's largest squad.
Fighter with_troops(Fighter fighter, const ByClass<Troops>& troops);

}  // namespace shardwise
