#pragma once

#include <array>
#include <string>

#include "benchmark/compare.h"
#include "support/json_output.h"

namespace shardwise {

using BuildNames = std::array<std::string, 2>;

// Tells two builds apart by their titles, or else by their what-ifs.
BuildNames build_names(const BuildNames& titles, const Account& first, const Account& second);

Json comparison_json(const Comparison& comparison, const BuildNames& names);
std::string comparison_text(const Comparison& comparison, const BuildNames& names);

}  // namespace shardwise
