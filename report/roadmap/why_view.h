#pragma once

#include <string>

#include "benchmark/why.h"
#include "support/json_output.h"

namespace shardwise {

Json explanation_json(const Explanation& explanation, const Account& account);
std::string explanation_text(const Explanation& explanation, const Account& account);

}  // namespace shardwise
