#pragma once

#include <array>
#include <cstddef>

#include "engine/battle/matchup.h"

namespace shardwise {

// A few smooth fights side by side, each in a lane. A lane with no troops is idle.
struct alignas(64) SmoothFights {
  static constexpr std::size_t kLanes = 8;
  using Row = std::array<double, kLanes>;

  Counts<Row> troops;
  BySide<ByPair<Row>> rates;  // of each side striking the other, with the army factor; 0 on a dead line
};

// Fights until a line dies in some lane, whose round ends at that instant. Returns those lanes, a bit each. Some lane
// must be fighting. A lane's rounds are the same whatever the others hold.
unsigned fight_until_a_death(SmoothFights& fights);

}  // namespace shardwise
