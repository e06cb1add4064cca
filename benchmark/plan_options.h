#pragma once

#include <optional>
#include <vector>

#include "benchmark/scenario.h"
#include "engine/battle/rules.h"
#include "game/heroes.h"

namespace shardwise {

// What a player asks for. Shards, income, server age and play style are part of the account.
struct PlanOptions {
  Rules rules;
  std::optional<Weights> weights;  // in any unit; they replace the play style's
  std::vector<HeroId> pinned;      // each leads its class in every lineup
  std::vector<HeroId> excluded;    // neither fielded nor given shards
};

}  // namespace shardwise
