#pragma once

#include "account/account.h"
#include "engine/rolled/monte_carlo.h"
#include "search/result.h"

namespace shardwise {

inline constexpr std::size_t kMaxEnemies = 10;
inline constexpr int kDefaultShown = 10;
inline constexpr int kMaxShown = 50;
inline constexpr int kMaxSearchTrials = 20'000;

struct TrialPlan {
  int trials = kDefaultTrials;  // the least behind a win rate that is shown
  std::uint64_t seed = kDefaultSeed;
  Percent safe_share = kDefaultSafeShare;
};

// What `counter` or `defend` is asked.
struct SearchRequest {
  Holdings holdings;
  Role role = Role::Rally;
  Troops troops;
  std::vector<Enemy> enemies;   // a lineup is as good as it is against the worst of them
  std::vector<Joiner> joiners;  // whom allies can bring, each any number of times
  std::vector<HeroId> pinned;   // must lead
  std::vector<HeroId> benched;  // cannot lead
  Rules rules;
  TrialPlan plan;
  std::size_t shown = kDefaultShown;
  std::vector<std::string> assumptions;  // about the player's side, as whole sentences

  Side own_side() const { return role == Role::Defender ? Side::Defender : Side::Attacker; }
  Battle battle_of(const Deployment& lineup, const Enemy& enemy) const;
  Fighter fighter_of(const Deployment& lineup) const;
};

// What the account assumes, as whole sentences, less what bears on shards alone.
std::vector<std::string> assumptions_about_fights(const Account& account);

}  // namespace shardwise
