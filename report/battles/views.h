#pragma once

#include "engine/fight.h"
#include "engine/records/validation.h"

namespace shardwise {

// `rules` is the rule set in words.
std::string fight_text(const FightResult& result, std::string_view rules);
Json to_json(const FightResult& result);

std::string range_text(const Interval& troops);
Json to_json(const Spread& spread);

std::string validation_text(const Validation& validation, std::string_view rules);
Json to_json(const Validation& validation);

}  // namespace shardwise
