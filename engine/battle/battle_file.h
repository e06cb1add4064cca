#pragma once

#include "engine/battle/fighter.h"
#include "support/json_input.h"
#include "support/json_output.h"

namespace shardwise {

inline constexpr std::size_t kMaxSquads = 200;
inline constexpr std::size_t kMaxJoiners = 100;
inline constexpr std::size_t kMaxListedEffects = 100;

// Keys that only describe a recorded battle are accepted and not looked up.
Battle read_battle(const JsonInput& file);
// One side of such a file.
Fighter read_fighter(const JsonInput& side);

// These read back as they were.
Json to_json(const Battle& battle);
Json to_json(const Fighter& fighter);

}  // namespace shardwise
