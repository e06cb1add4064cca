#pragma once

#include <optional>
#include <vector>

#include "search/request.h"

// What an officer needs beside the best lineup: whether to send it, how large, and who brings what.
namespace shardwise {

// A size is safe if it wins this share of fights.
inline constexpr double kSafeWinRate = 0.95;

enum class FightRisk { Safe, Favoured, Gamble, Hopeless };
constexpr auto enum_names(FightRisk /*tag*/) { return names("safe", "favoured", "gamble", "hopeless"); }
FightRisk risk_of(const FightOdds& odds);

// One fact that is not known of an enemy, and the chance as it alone varies.
struct OpenQuestion {
  std::size_t enemy = 0;
  ArmyFact fact = ArmyFact::Leaders;
  Interval win_rate;
  double swing = 0;  // of the balance of losses, which tells facts apart in a fight that none of them turns
};

// The marches that make up a rally or a garrison.
struct Orders {
  ByClass<Troops> captain;
  int members = 0;
  ByClass<Troops> each_member;  // they add up to the whole, less a few troops
};

struct OtherLineup {
  Deployment lineup;
  FightOdds odds;
};

struct Assessment {
  FightRisk risk = FightRisk::Hopeless;
  std::optional<Troops> smallest_safe;  // to two digits; nothing if no size within reason is safe
  std::optional<FightOdds> with_all_buffs;
  // The best lineup with what most players would send, where that differs.
  std::optional<OtherLineup> usual_split;
  std::optional<OtherLineup> usual_joiners;
  std::vector<OpenQuestion> questions;  // the weightiest first
  Orders orders;
};

Assessment assess(const SearchRequest& request, const RankedLineup& best);

// A rally of the account's capacity, or else of the usual number of its marches.
Troops group_size(const AccountTroops& troops);
Orders orders_for(const ByClass<Troops>& troops, const AccountTroops& captain, bool has_members);

}  // namespace shardwise
