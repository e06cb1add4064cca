#pragma once

#include <string>

#include "search/splits.h"

namespace shardwise {

// The margin over the triangle of splits, as SVG. Losses are hatched, so that it reads without colour.
std::string triangle_map(const SplitSurvey& survey);

}  // namespace shardwise
