#pragma once

#include <cstdint>
#include <vector>

#include "benchmark/strength/dummy.h"

namespace shardwise {

// For each Monte Carlo trial, the dummy that the player just beats on that trial's rolls. Two lineups on one seed share
// their luck wherever they share a skill.
std::vector<double> rolled_strengths(const Dummy& dummy, const Trial& trial, const Rules& rules, std::uint64_t seed,
                                     int trials);

}  // namespace shardwise
