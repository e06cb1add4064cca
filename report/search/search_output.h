#pragma once

#include <string>

#include "search/splits.h"
#include "search/sweep.h"
#include "support/json_output.h"

namespace shardwise {

Json to_json(const SearchResult& result);
Json to_json(const SplitSurvey& survey);
Json to_json(const Sweep& sweep);

std::string splits_text(const SplitSurvey& survey);
std::string sweep_text(const Sweep& sweep);

}  // namespace shardwise
