#pragma once

#include "benchmark/why.h"
#include "support/json_output.h"

namespace shardwise {

Json to_json(const Ranking& ranking);
Json to_json(const Roadmap& roadmap);
Json to_json(const Explanation& explanation);
Json to_json(const HeroAdvice& advice);
Json to_json(const Step& step);

}  // namespace shardwise
