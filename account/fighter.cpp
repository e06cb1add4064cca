#include "account/fighter.h"

#include <cmath>
#include <numeric>

#include "peel/compose.h"

namespace shardwise {

ByClass<Troops> divide_troops(Troops total, const TroopShares& shares) {
  const double whole = std::accumulate(shares.begin(), shares.end(), 0.0);
  ByClass<Troops> troops;
  double share_so_far = 0;
  Troops given;
  for (const TroopClass line : kEvery<TroopClass>) {
    share_so_far += shares[line];
    troops[line] = Troops{std::llround(static_cast<double>(total.value) * (share_so_far / whole))} - given;
    given += troops[line];
  }
  return troops;
}

Layers layers_of(const Holdings& holdings, const std::vector<HeroId>& leaders, Role role) {
  Layers layers{.role = role, .gear = holdings.gear, .passives = holdings.passives()};
  for (const HeroId id : leaders) {
    const AccountHero& hero = holdings.heroes.at(id);
    layers.leaders.push_back({id, hero.star_step, hero.widget});
  }
  return layers;
}

Fighter make_fighter(const Holdings& holdings, const March& march, const Rules& rules) {
  Fighter fighter = compose_fighter(holdings.bonus, layers_of(holdings, march.leaders, march.role), rules);
  for (Leader& leader : fighter.leaders) leader.skill_levels = holdings.heroes.at(leader.hero).skill_levels();
  for (const TroopClass line : kEvery<TroopClass>) {
    const TroopKind& kind = holdings.troops.kinds[line];
    if (march.troops[line].value > 0) fighter.squads.push_back({line, kind.tier, kind.truegold, march.troops[line]});
  }
  fighter.joiners = march.joiners;
  return fighter;
}

Joiner joiner_of(const Holdings& holdings, HeroId hero) { return {hero, holdings.heroes.at(hero).skill_levels()[0]}; }

}  // namespace shardwise
