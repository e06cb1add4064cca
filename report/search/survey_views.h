#pragma once

#include <optional>
#include <string>

#include "report/battles/wording.h"
#include "search/splits.h"
#include "search/sweep.h"

// The answers of `splits` and `sweep`.
namespace shardwise {

// The army and how it does.
std::string outcome_text(const SplitOutcome& outcome);
// With a review, it also gives the split that holds across all that the fight may be.
BattleAnswer splits_answer(const SplitSurvey& survey, Side side, const std::optional<Review>& review);

// "Zoe's stars"
std::string input_text(const Sweep& sweep);
// "+540.1%", "4 stars + 3"
std::string value_text(const Sweep& sweep, const SweepPoint& point);
std::string turning_point_text(const Sweep& sweep);
BattleAnswer sweep_answer(const Sweep& sweep);

}  // namespace shardwise
