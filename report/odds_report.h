#pragma once

#include "engine/odds.h"
#include "report/words.h"

namespace shardwise {

Json odds_json(const Odds& odds, Percent safe_share);
Words odds_words(const Odds& odds, Percent safe_share);

}  // namespace shardwise
