#pragma once

#include <string>

#include "benchmark/search/result.h"
#include "game/io/json_output.h"

namespace shardwise {

Json to_json(const SearchResult& result);
Json to_json(const Showing& showing);

}  // namespace shardwise
