#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "account/known_army.h"
#include "ingest/capture.h"

namespace shardwise {

// What any number of screenshots tell of one battle report, or of one scouted town. Nothing when they show neither.
// Throws InputError with the cause when they are of several.
std::optional<KnownFight> fight_in(std::span<const Capture> captures);

// The captures of each battle report among them, the one with its Stat Bonuses first.
std::vector<std::vector<Capture>> captures_by_report(std::span<const Capture> captures);

// Whether they show a player's own heroes, as the screenshots of an account do.
bool shows_a_roster(std::span<const Capture> captures);

}  // namespace shardwise
