#pragma once

#include <vector>

#include "engine/batch/split_fights.h"

namespace shardwise {

// The per cent of a march in each class.
using Split = ByClass<int>;

// Every split in multiples of `step` per cent, from all infantry to all archers.
std::vector<Split> split_grid(int step);

// Whole troops that add up to the total.
ByClass<Troops> troops_of(Troops total, const Split& split);
ByClass<Troops> troops_of(const Fighter& fighter);
Troops total_of(const ByClass<Troops>& troops);
// As the engine counts them.
ByClass<double> counts_of(const ByClass<Troops>& troops);

// One fight of the batch kernel for each split.
std::vector<SplitFight> fights_of(Troops total, const std::vector<Split>& splits);

// The squads of a class keep their shares of it. A class that had none is like the fighter's largest squad.
Fighter with_troops(Fighter fighter, const ByClass<Troops>& troops);

}  // namespace shardwise
