#include "benchmark/plan/box.h"

namespace shardwise {

void BoxCutter::tighten(Box& box) const {
  const ByRarity<Shards> committed = prices_.general_cost(box.low, heroes_);
  for (const HeroId hero : heroes_) {
    const Rarity rarity = prices_.rarity(hero);
    const Shards offer = prices_.budget()[rarity] - committed[rarity] + prices_.cost(hero, box.low[hero]).general;
    box.high.set(hero, prices_.reach(hero, offer, box.high[hero]));
  }
}

std::optional<std::pair<Box, Box>> BoxCutter::halves(const Box& box, const Build& needed) const {
  const ByRarity<Shards> cost = prices_.general_cost(needed, heroes_);
  std::optional<HeroId> chosen;
  std::pair<Rarity, Shards> widest;
  for (const HeroId hero : heroes_) {
    const Rarity rarity = prices_.rarity(hero);
    const Shards more = (prices_.cost(hero, needed[hero]) - prices_.cost(hero, box.low[hero])).general;
    if (cost[rarity] > prices_.budget()[rarity] && more.value > 0 && std::pair{rarity, more} > widest) {
      chosen = hero;
      widest = {rarity, more};
    }
  }
  if (!chosen) return std::nullopt;
  const Shards halfway = prices_.cost(*chosen, box.low[*chosen]).general + Shards{widest.second.value / 2};
  const int middle = prices_.reach(*chosen, halfway, needed[*chosen] - 1);
  return std::pair{Box{box.low.with(*chosen, middle + 1), box.high}, Box{box.low, box.high.with(*chosen, middle)}};
}

}  // namespace shardwise
