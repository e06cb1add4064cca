#pragma once

#include "benchmark/search/space.h"

namespace shardwise {

// The lineup and those that differ in one leader, in one joiner, or by one shift of troops from a class to another.
std::vector<Lineup> neighbours_of(const Lineup& lineup, const LineupSpace& space);

}  // namespace shardwise
