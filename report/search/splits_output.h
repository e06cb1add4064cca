#pragma once

#include <string>

#include "benchmark/search/splits.h"
#include "game/io/json_output.h"

namespace shardwise {

std::string splits_text(const SplitSurvey& survey);
Json to_json(const SplitSurvey& survey);

}  // namespace shardwise
