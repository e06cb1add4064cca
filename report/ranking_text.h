#pragma once

#include <string>

#include "benchmark/why.h"

// What `rank` and `why` print.

namespace shardwise {

std::string ranking_text(const Ranking& ranking);
std::string explanation_text(const Explanation& explanation);

}  // namespace shardwise
