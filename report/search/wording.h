#pragma once

#include <string>

#include "benchmark/search/splits.h"

namespace shardwise {

// "+1,234"
std::string signed_text(std::int64_t count);
// "wins by 1,234", "loses by 56", "draws"
std::string margin_text(std::int64_t margin);
// "50,000 infantry, 20,000 cavalry, 30,000 archers"
std::string army_text(const ByClass<Troops>& troops);
// The army and how it does.
std::string outcome_text(const SplitOutcome& outcome);

}  // namespace shardwise
