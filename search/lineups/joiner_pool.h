#pragma once

#include <string_view>

#include "account/account.h"
#include "engine/battle/fighter.h"

namespace shardwise {

// Whom allies can bring. By default that is every hero released on the player's server, at the top skill level.
struct JoinerPool {
  bool own = false;  // the account's heroes, at its levels
  std::vector<Joiner> listed;
};

// "own", or "chenko,amane,saul:4". Throws InputError with the cause.
JoinerPool parse_joiner_pool(std::string_view typed);

std::vector<Joiner> joiners_in(const JoinerPool& pool, const Holdings& holdings);

}  // namespace shardwise
