#pragma once

#include <span>
#include <vector>

#include "engine/batch/side_means.h"
#include "engine/battle/matchup.h"

namespace shardwise {

// A fight in which the size of the defender's army is still open.
struct Duel {
  Counts<double> troops;         // the defender's count only as shares
  BySide<ByPair<double>> stats;  // as in a Matchup
  BySide<SideMeans*> skills;
};

// For each duel, the size of the defender's army that the attacker just beats, to about one part in a million.
//
// The fights are those of expected mode, made smooth: a round ends at the instant a line dies, so no overkill is lost;
// nothing is rounded; and periodic skills are spread over all rounds. Fatigue slows both sides alike and is left out.
// A result does not depend on the other duels or on the processor.
std::vector<double> break_even(std::span<const Duel> duels);

}  // namespace shardwise
