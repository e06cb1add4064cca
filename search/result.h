#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "search/fight_odds.h"
#include "search/plausible_armies.h"
#include "search/troop_splits.h"

namespace shardwise {

// The other side of a search.
struct Enemy {
  std::string name;                // the user's text: a file's name
  std::vector<Fighter> plausible;  // the likeliest first
  FightSource source = FightSource::BattleFile;
  KnownArmy known;
  ArmySetting setting;

  const Fighter& likeliest() const { return plausible.front(); }
};

struct Deployment {
  std::vector<HeroId> leaders;  // in class order; an empty slot is left out
  std::vector<Joiner> joiners;
  Split split;
  bool operator==(const Deployment&) const = default;
  bool operator<(const Deployment& other) const {
    return std::tie(leaders, joiners, split.values) < std::tie(other.leaders, other.joiners, other.split.values);
  }
};

// What to do about a joiner whom nobody can bring.
struct StandIn {
  HeroId missing{};
  std::vector<HeroId> same_skill;    // heroes whose first skill is the same, so that nothing changes
  std::vector<HeroId> replacements;  // the best of the others, best first
  std::vector<Joiner> joiners;       // with the first of those in the missing hero's places
  FightOdds odds;
};

struct RankedLineup {
  int rank = 1;       // shared by lineups that the trials cannot tell from the first of that rank
  bool tied = false;  // whether another lineup shares the rank
  Deployment lineup;
  ByClass<Troops> troops;
  std::size_t worst_enemy = 0;  // its place in `enemies`
  FightOdds odds;               // against all that the worst enemy may be
  std::vector<FightOdds> by_enemy;
  Battle battle;                   // against the likeliest that the worst enemy may be
  std::vector<StandIn> stand_ins;  // for the best lineup only
};

// What `counter` (role Solo or Rally) or `defend` (role Defender) found.
struct SearchResult {
  std::int64_t trios = 0;
  std::int64_t joiner_sets = 0;
  std::int64_t splits = 0;           // on the 10% grid
  std::int64_t candidates = 0;       // the product of those three
  std::int64_t expected_fights = 0;  // fought in expected mode; the rest were pruned
  std::int64_t trials = 0;           // fought under Monte Carlo
  bool interrupted = false;          // `best` is then only the best so far
  // A sure win is chosen against an enemy with this many times the troops. It is 1 for any other fight.
  double enemy_scale = 1;

  std::vector<RankedLineup> best;
};

}  // namespace shardwise
