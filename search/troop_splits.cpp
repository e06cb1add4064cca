#include "search/troop_splits.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "account/fighter.h"

namespace shardwise {

std::vector<Split> split_grid(int step) {
  std::vector<Split> grid;
  for (int infantry = 100; infantry >= 0; infantry -= step) {
    for (int cavalry = 100 - infantry; cavalry >= 0; cavalry -= step) {
      grid.push_back({{infantry, cavalry, 100 - infantry - cavalry}});
    }
  }
  return grid;
}

ByClass<Troops> troops_of(Troops total, const Split& split) {
  TroopShares shares;
  std::ranges::copy(split, shares.begin());
  return divide_troops(total, shares);
}

ByClass<Troops> troops_of(const Fighter& fighter) {
  ByClass<Troops> troops;
  for (const Squad& squad : fighter.squads) troops[squad.troop_class] += squad.count;
  return troops;
}

Troops total_of(const ByClass<Troops>& troops) { return std::accumulate(troops.begin(), troops.end(), Troops{}); }

Split split_of(const ByClass<Troops>& troops) {
  Split split;
  std::ranges::transform(divide_troops({100}, counts_of(troops)), split.begin(),
                         [](Troops share) { return static_cast<int>(share.value); });
  return split;
}

Troops most_within(const TroopLimits& limits, Troops wanted) {
  Troops most;
  for (const std::optional<Troops>& limit : limits) most += limit.value_or(wanted);
  return std::min(most, wanted);
}

ByClass<Troops> within(const TroopLimits& limits, ByClass<Troops> troops) {
  Troops lacking;
  for (const TroopClass line : kEvery<TroopClass>) {
    const Troops had = std::min(troops[line], limits[line].value_or(troops[line]));
    lacking += std::exchange(troops[line], had) - had;
  }
  for (const TroopClass line : kEvery<TroopClass>) {
    const Troops more = limits[line] ? std::min(lacking, *limits[line] - troops[line]) : lacking;
    troops[line] += more;
    lacking -= more;
  }
  return troops;
}

ByClass<double> counts_of(const ByClass<Troops>& troops) {
  ByClass<double> counts;
  std::ranges::transform(troops, counts.begin(), &Troops::value);
  return counts;
}

std::vector<SplitFight> fights_of(Troops total, const std::vector<Split>& splits) {
  std::vector<SplitFight> fights;
  fights.reserve(splits.size());
  for (const Split& split : splits) fights.push_back({counts_of(troops_of(total, split))});
  return fights;
}

Fighter with_troops(Fighter fighter, const ByClass<Troops>& troops) {
  const Squad largest = std::ranges::max(
      fighter.squads, {}, [](const Squad& squad) { return std::tuple(squad.count, squad.truegold, squad.tier); });
  ByClass<Troops> had = troops_of(fighter);
  ByClass<Troops> left = troops;
  for (Squad& squad : fighter.squads) {
    const TroopClass line = squad.troop_class;
    const Troops share =
        had[line].value == 0 ? left[line] : Troops{left[line].value * squad.count.value / had[line].value};
    had[line] -= squad.count;
    left[line] -= share;
    squad.count = share;
  }
  for (const TroopClass line : kEvery<TroopClass>) {
    if (left[line].value > 0) fighter.squads.push_back({line, largest.tier, largest.truegold, left[line]});
  }
  return fighter;
}

}  // namespace shardwise
