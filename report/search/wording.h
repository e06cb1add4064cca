#pragma once

#include <string>

#include "game/wording.h"
#include "search/splits.h"
#include "search/sweep.h"

namespace shardwise {

// "+1,234"
std::string signed_text(std::int64_t count);
// "wins by 1,234", "loses by 56", "draws"
std::string margin_text(std::int64_t margin);
// "50,000 infantry, 20,000 cavalry, 30,000 archers"
std::string army_text(const ByClass<Troops>& troops);
// The army and how it does.
std::string outcome_text(const SplitOutcome& outcome);

// "99.2%"
std::string share_text(double share);
// "99.2% (98.8% to 99.4%)"
std::string win_rate_text(const Showing& showing);
std::string turning_point_text(const Sweep& sweep);

// The names of leaders or joiners.
template <class Member>
std::string members_text(const std::vector<Member>& members) {
  std::vector<HeroId> heroes;
  heroes.reserve(members.size());
  for (const Member& member : members) heroes.push_back(member.hero);
  return names_text(heroes);
}

}  // namespace shardwise
