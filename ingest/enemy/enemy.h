#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "engine/battle/fighter.h"
#include "ingest/capture.h"

namespace shardwise {

struct SeenEnemy {
  Fighter fighter;
  std::vector<std::string> assumptions;  // whole sentences
};

// The right side of one battle report, or a scouted town, from any number of its screenshots. What they do not show of
// the troops is taken to be like the player's own. Throws InputError with the cause.
SeenEnemy enemy_in(std::span<const Capture> captures, const AccountTroops& like);

}  // namespace shardwise
