#pragma once

#include <vector>

#include "benchmark/roadmap.h"
#include "benchmark/strength/scorer.h"

namespace shardwise {

// Decides anew what to do with the general mythic shards in hand under both ends of each assumption, each switch and
// the other rule set, one at a time. `advised` is the account once the advice is followed.
std::vector<Doubt> test_doubts(const Account& account, Scorer& scorer, const Build& advised, const Progress& progress);

}  // namespace shardwise
