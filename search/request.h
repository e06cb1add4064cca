#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/result.h"

namespace shardwise {

inline constexpr std::size_t kMaxEnemies = 10;
inline constexpr int kDefaultShown = 10;
inline constexpr int kMaxShown = 50;
inline constexpr int kMaxSearchTrials = 20'000;

// What `counter` or `defend` is asked.
struct SearchRequest {
  Holdings holdings;
  // In place of the account, a side whose heroes and bonuses are settled, so that only its split is open. Several are
  // what it may be, the likeliest first.
  std::vector<Fighter> given;
  Role role = Role::Rally;
  Troops troops;
  TroopLimits limits;  // they must leave room for `troops`
  BuffSizes buffs;
  BuffSizes penalties_suffered;
  std::vector<Enemy> enemies;   // a lineup is as good as it is against the worst of them
  std::vector<Joiner> joiners;  // whom allies can bring, each any number of times
  std::vector<HeroId> pinned;   // must lead
  std::vector<HeroId> benched;  // cannot lead
  Rules rules;
  TrialPlan plan;
  std::size_t shown = kDefaultShown;

  Side own_side() const { return role == Role::Defender ? Side::Defender : Side::Attacker; }

  // Within the limits.
  ByClass<Troops> troops_at(const Split& split) const;
  Split possible(const Split& split) const;
  std::vector<SplitFight> fights_at(const std::vector<Split>& splits) const;

  Fighter fighter_of(const Deployment& lineup, std::size_t variant = 0) const;
  // The request and the enemy must outlive the set.
  BattleSet battles_of(const Deployment& lineup, const Enemy& enemy) const;
  // Of the enemy with the most.
  std::size_t most_battles() const;
};

Enemy make_enemy(std::string name, FightSource source, KnownArmy known, const ArmySetting& setting);

// The same request, with every enemy this many times as large.
SearchRequest with_larger_enemies(SearchRequest request, double scale);

// Against the worst enemy.
FightOdds odds_of(const SearchRequest& request, const Deployment& lineup, int trials);

}  // namespace shardwise
