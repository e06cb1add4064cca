#include "search/request.h"

#include <fmt/core.h>

#include <algorithm>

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
  const auto is_for_planning = [](std::string_view id) {
    return std::ranges::any_of(names("shards", "income", "play_style", "server_day"),
                               [id](std::string_view word) { return id.find(word) != std::string_view::npos; });
  };
  std::vector<std::string> sentences;
  for (const Assumption& assumption : account.assumptions) {
    if (!is_for_planning(assumption.id))
      sentences.push_back(fmt::format("{}: {}.", assumption.subject, assumption.assumed));
  }
  return sentences;
}

}  // namespace shardwise
