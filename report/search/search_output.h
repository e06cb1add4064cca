#pragma once

#include <string>

#include "benchmark/search/splits.h"
#include "benchmark/search/sweep.h"
#include "game/io/json_output.h"

namespace shardwise {

Json to_json(const SearchResult& result);
Json to_json(const SplitSurvey& survey);
Json to_json(const Sweep& sweep);

std::string splits_text(const SplitSurvey& survey);
std::string sweep_text(const Sweep& sweep);

}  // namespace shardwise
