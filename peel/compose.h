#pragma once

#include "engine/battle/fighter.h"
#include "peel/layers.h"

namespace shardwise {

// The panel that a vector shows under these layers.
Panel compose(const Panel& vector, const Layers& layers, const Rules& rules = {});

// A fighter with that panel, whose leaders' skills are at the caps of their stars. Troops and joiners are the caller's.
Fighter compose_fighter(const Panel& vector, const Layers& layers, const Rules& rules = {});

}  // namespace shardwise
