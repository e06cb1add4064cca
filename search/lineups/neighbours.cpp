#include "search/lineups/neighbours.h"

#include <algorithm>

namespace shardwise {
namespace {

constexpr std::array kShiftsPercent{1, 2, 4, 7, 12, 20, 34};

void add_other_leaders(std::vector<Deployment>& neighbours, const Deployment& lineup, const LineupSpace& space) {
  for (const std::vector<HeroId>& trio : space.trios) {
    const auto is_new = [&](HeroId hero) { return !std::ranges::contains(lineup.leaders, hero); };
    if (trio.size() >= lineup.leaders.size() && std::ranges::count_if(trio, is_new) == 1) {
      neighbours.push_back({trio, lineup.joiners, lineup.split});
    }
  }
}

void add_other_joiners(std::vector<Deployment>& neighbours, const Deployment& lineup, const LineupSpace& space) {
  for (std::size_t place = 0; place < lineup.joiners.size(); ++place) {
    for (const JoinerKind& kind : space.kinds) {
      std::vector<Joiner>& joiners = neighbours.emplace_back(lineup).joiners;
      joiners[place] = kind.front();
      space.put_in_order(joiners);
    }
  }
}

void add_other_splits(std::vector<Deployment>& neighbours, const Deployment& lineup) {
  for (const int most : kShiftsPercent) {
    for (const TroopClass from : kEvery<TroopClass>) {
      for (const TroopClass to : kEvery<TroopClass>) {
        const int shift = std::min(most, lineup.split[from]);
        ByClass<int>& split = neighbours.emplace_back(lineup).split;
        split[from] -= shift;
        split[to] += shift;
      }
    }
  }
}

}  // namespace

std::vector<Deployment> neighbours_of(const Deployment& lineup, const LineupSpace& space) {
  std::vector<Deployment> neighbours{lineup};
  add_other_leaders(neighbours, lineup, space);
  add_other_joiners(neighbours, lineup, space);
  add_other_splits(neighbours, lineup);
  return neighbours;
}

}  // namespace shardwise
