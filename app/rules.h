#pragma once

#include <vector>

#include "app/answer.h"
#include "engine/odds.h"
#include "engine/rolled/monte_carlo.h"
#include "report/rulebook.h"

// Questions about the game itself, which need no account and no battle.
namespace shardwise::app {

// Every mechanic with its grade, evidence and switch. The page decides only the answer's text.
Answer rules(RulebookPage page = RulebookPage::Terminal);

struct OddsRequest {
  int attempts = 0;           // 0 to kMaxAttempts
  std::vector<Chance> chain;  // the rolls that each attempt must pass; `parse_chance` reads one
  Percent safe_share = kDefaultSafeShare;
};

Answer odds(const OddsRequest& request);

}  // namespace shardwise::app
