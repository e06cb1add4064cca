#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "benchmark/plan/prices.h"
#include "benchmark/strength/joining.h"

namespace shardwise {

// The best use of the epic shards for joining alone. Most joiners are epic and most leaders mythic, so this small
// search is done once, where the plan's would repeat it for every use of the mythic shards.
class JoinerPurchases {
 public:
  JoinerPurchases(const Joining& joining, const Prices& prices);

  struct Best {
    Build build;  // the asked heroes alone, each at the lowest step that the marches need
    ScoredLineup marches;
  };
  // No affordable build between the two joins better. Heroes of other rarities stand at their highest.
  const Best& between(const Build& low, const Build& high);

 private:
  void try_from(std::size_t next, Build& build, const Build& high, Shards left, Best& best) const;

  const Joining& joining_;
  const Prices& prices_;
  std::vector<HeroId> asked_;
  std::vector<HeroId> epics_;  // asked and for sale
  std::map<std::tuple<Shards, Build, Build>, Best> known_;
};

}  // namespace shardwise
