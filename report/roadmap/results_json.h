#pragma once

#include "benchmark/roadmap.h"
#include "support/json_output.h"

namespace shardwise {

// The figures, each with its ready sentences. A briefing's document adds the words of the whole answer.
Json to_json(const Roadmap& roadmap);
Json to_json(const Step& step);
Json advice_json(const Roadmap& roadmap);
Json hero_json(const HeroAdvice& hero, const Roadmap& roadmap);

}  // namespace shardwise
