#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/fight.h"
#include "engine/records/validation.h"
#include "report/battles/army_words.h"

// The answers of `fight` and `validate`.
namespace shardwise {

// With a review, the answer is the player's: what was likely, what happened and what would have been better.
BattleAnswer fight_answer(const FightResult& result, const PossibleFights& fights, const std::optional<Review>& review);
Json to_json(const FightResult& result);
Json to_json(const Review& review);
Json to_json(const Spread& spread);

BattleAnswer validation_answer(const Validation& validation, const std::vector<std::string>& refusals);

}  // namespace shardwise
