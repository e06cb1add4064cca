#pragma once

#include <optional>

#include "benchmark/ranking.h"
#include "report/words.h"

namespace shardwise {

// Each scenario and hero also has a "title" and "lines".
Json to_json(const Ranking& ranking);

// With `tier_list_stars`, the ranking is that of a typical account whose heroes all have those stars.
Words words_of(const Ranking& ranking, const Account& account, std::optional<StarStep> tier_list_stars);

}  // namespace shardwise
