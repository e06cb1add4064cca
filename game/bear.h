#pragma once

#include <array>

#include "game/vocabulary.h"

namespace shardwise {

// The target of Bear Hunt: a line that neither dies nor strikes back.
struct Bear {
  static constexpr TroopClass kClass = TroopClass::Infantry;

  int rounds = 0;
  Troops troops;
  double health = 0;         // of one troop
  double softer_health = 0;  // under Switch::SofterBear
  std::array<Percent, TrapLevel::kMax + 1> trap_attack_by_level;
  int rally_marches = 0;  // with the leader's
  Evidence evidence;
};

const Bear& bear();

}  // namespace shardwise
