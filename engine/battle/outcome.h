#pragma once

#include <optional>

#include "engine/battle/matchup.h"

namespace shardwise {

// How one fight ended.
struct Outcome {
  Counts<double> survivors;  // whole troops
  int rounds = 0;
  double score = 0;  // the damage to a fixed target

  double left(Side side) const { return total_of(survivors[side]); }
  // Attacker survivors minus defender survivors.
  double margin() const { return left(Side::Attacker) - left(Side::Defender); }
  // Nobody, when both sides fall together or both stand at the round limit.
  std::optional<Side> winner() const {
    if ((left(Side::Attacker) > 0) == (left(Side::Defender) > 0)) return std::nullopt;
    return left(Side::Attacker) > 0 ? Side::Attacker : Side::Defender;
  }
  bool operator==(const Outcome&) const = default;
};

}  // namespace shardwise
