#include "search/request.h"

#include <fmt/core.h>

#include <algorithm>

#include "account/assumption_record.h"
#include "account/assumptions.h"
#include "account/fighter.h"
#include "search/troop_splits.h"

namespace shardwise {

Battle SearchRequest::battle_of(const Deployment& lineup, const Enemy& enemy) const {
  Battle battle;
  battle[own_side()] = fighter_of(lineup);
  battle[enemy_of(own_side())] = enemy.fighter;
  return battle;
}

Fighter SearchRequest::fighter_of(const Deployment& lineup) const {
  return make_fighter(holdings, {lineup.leaders, lineup.joiners, troops_of(troops, lineup.split), role}, rules);
}

std::vector<std::string> assumptions_about_fights(const Account& account) {
  std::vector<std::string> sentences;
  for (const Assumption& assumption : account.assumptions) {
    if (bears_on_fights(assumption)) sentences.push_back(key_of(assumption.id));
  }
  return sentences;
}

}  // namespace shardwise
