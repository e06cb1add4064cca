#pragma once

#include <string>

#include "benchmark/upgrades/upgrades.h"
#include "report/words.h"

namespace shardwise {

Json upgrades_json(const Upgrades& upgrades, const Account& account);
// `source` is what the commands that it suggests call the account.
std::string upgrades_text(const Upgrades& upgrades, const Account& account, const std::string& source);

// For the roadmap's report, with the next move first.
Section upgrades_section(const Upgrades& upgrades);

}  // namespace shardwise
