#pragma once

#include "account/account.h"
#include "benchmark/search/result.h"
#include "engine/monte_carlo.h"

namespace shardwise {

inline constexpr std::size_t kMaxEnemies = 20;
inline constexpr int kMaxShown = 50;
inline constexpr int kMaxSearchTrials = 20'000;

// What `counter` or `defend` is asked.
struct SearchRequest {
  Holdings holdings;
  Role role = Role::Rally;
  Troops troops;
  std::vector<Enemy> enemies;   // a lineup is as good as it is against the worst of them
  std::vector<Joiner> joiners;  // whom allies can bring, each any number of times
  Rules rules;
  std::uint64_t seed = kDefaultSeed;
  int trials = kDefaultTrials;  // the least for a lineup that is shown
  int shown = 10;
  Percent safe_share = kDefaultSafeShare;

  Side own_side() const { return role == Role::Defender ? Side::Defender : Side::Attacker; }
  Battle battle_of(const Lineup& lineup, const Enemy& enemy) const;
  Fighter fighter_of(const Lineup& lineup) const;
};

// What the account assumes, as whole sentences, less what bears on shards alone.
std::vector<std::string> assumptions_about_fights(const Account& account);

}  // namespace shardwise
