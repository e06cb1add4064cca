#pragma once

#include "search/lineups/space.h"

namespace shardwise {

// The lineup and those that differ in one leader, in one joiner, or by one shift of troops from a class to another.
std::vector<Deployment> neighbours_of(const Deployment& lineup, const LineupSpace& space);

}  // namespace shardwise
