#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "engine/battle/fighter.h"
#include "engine/battle/rules.h"

namespace shardwise {

// The other side of a search.
struct Enemy {
  std::string name;  // the user's text: a file's name
  Fighter fighter;
  std::vector<std::string> assumptions;  // whole sentences
};

struct Deployment {
  std::vector<HeroId> leaders;  // in class order; an empty slot is left out
  std::vector<Joiner> joiners;
  ByClass<int> split;  // in per cent
  bool operator==(const Deployment&) const = default;
  bool operator<(const Deployment& other) const {
    return std::tie(leaders, joiners, split.values) < std::tie(other.leaders, other.joiners, other.split.values);
  }
};

// The troops that each side loses in one fight, or on average.
struct Toll {
  double own = 0;
  double enemy = 0;
};

// How a lineup does against one enemy under Monte Carlo, from the player's side.
struct Showing {
  int trials = 0;
  double win_rate = 0;      // 0 to 1; a defence that is not beaten counts as won
  double win_rate_low = 0;  // the 95% confidence interval
  double win_rate_high = 0;
  Toll mean_losses;
  bool safe_win = false;  // the safe outcome: this or better comes in `safe_share` of the fights
  Toll safe_losses;
};

// The best replacement for a joiner whom nobody can bring.
struct StandIn {
  HeroId missing{};
  std::vector<HeroId> same_skill;  // heroes whose first skill is the same, so that nothing changes
  std::vector<Joiner> joiners;     // the best set without any of them, for the same leaders and split
  Showing showing;
};

struct RankedLineup {
  int rank = 1;       // shared by lineups that the trials cannot tell from the first of that rank
  bool tied = false;  // whether another lineup shares the rank
  Deployment lineup;
  ByClass<Troops> troops;
  std::size_t worst_enemy = 0;  // its place in `enemies`
  Showing showing;              // against the worst enemy
  std::vector<Showing> by_enemy;
  Battle battle;                   // against the worst enemy
  std::vector<StandIn> stand_ins;  // for the best lineup only
};

// What `counter` (role Solo or Rally) or `defend` (role Defender) found.
struct SearchResult {
  Role role = Role::Rally;
  Troops troops;
  Rules rules;
  std::uint64_t seed = 0;
  Percent safe_share;
  std::vector<Enemy> enemies;
  std::vector<std::string> assumptions;  // about the player's side, as whole sentences

  std::int64_t trios = 0;
  std::int64_t joiner_sets = 0;
  std::int64_t splits = 0;         // on the 10% grid
  std::int64_t candidates = 0;     // the product of those three
  std::int64_t screen_fights = 0;  // fought in expected mode; the rest were pruned
  std::int64_t trials = 0;         // fought under Monte Carlo
  bool interrupted = false;        // `best` is then only the best so far

  std::vector<RankedLineup> best;
};

}  // namespace shardwise
