#include "benchmark/plan/joiner_purchases.h"

namespace shardwise {
namespace {

constexpr Rarity kRarity = Rarity::Epic;

}  // namespace

JoinerPurchases::JoinerPurchases(const Joining& joining, const Prices& prices) : joining_(joining), prices_(prices) {
  for (const Hero& hero : heroes()) {
    if (joining.is_asked(hero.id)) asked_.push_back(hero.id);
  }
  for (const HeroId hero : prices.for_sale()) {
    if (joining.is_asked(hero) && prices.rarity(hero) == kRarity) epics_.push_back(hero);
  }
}

const JoinerPurchases::Best& JoinerPurchases::between(const Build& low, const Build& high) {
  Build top;
  for (const HeroId hero : asked_) top.set(hero, joining_.cheapest_like(hero, high[hero]));
  Build bottom = top;
  for (const HeroId hero : epics_) bottom.set(hero, low[hero]);
  const Shards left = prices_.budget()[kRarity] - prices_.general_cost(low)[kRarity];
  const auto [entry, is_new] = known_.try_emplace({left, bottom, top});
  if (is_new) try_from(0, bottom, top, left, entry->second);
  return entry->second;
}

void JoinerPurchases::try_from(std::size_t next, Build& build, const Build& high, Shards left, Best& best) const {
  if (next == epics_.size()) {
    if (const ScoredLineup marches = joining_.best(build); marches.score > best.marches.score) best = {build, marches};
    return;
  }
  try_from(next + 1, build, high, left, best);
  const HeroId hero = epics_[next];
  const int low = build[hero];
  for (int step = high[hero]; step > low; step = joining_.cheapest_like(hero, step - 1)) {
    const Shards cost = (prices_.cost(hero, step) - prices_.cost(hero, low)).general;
    if (cost > left) continue;
    build.set(hero, step);
    try_from(next + 1, build, high, left - cost, best);
  }
  build.set(hero, low);
}

}  // namespace shardwise
