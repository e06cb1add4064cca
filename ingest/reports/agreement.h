#pragma once

#include <optional>

#include "ingest/capture.h"

// Whether two captures show the same panel of one report, however far each was scrolled.
namespace shardwise {

// How many telling values the two share, or nothing if they contradict each other. Both are of one kind of screen.
std::optional<int> agreement(const CapturedScreen& a, const CapturedScreen& b);

}  // namespace shardwise
