#pragma once

#include <string>

#include "search/sweep.h"

namespace shardwise {

// The margin and the win rate against the varied input, as SVG.
std::string sweep_plot(const Sweep& sweep);

}  // namespace shardwise
