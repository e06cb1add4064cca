#pragma once

#include <optional>
#include <span>
#include <utility>

#include "benchmark/plan/prices.h"

namespace shardwise {

// Every build in which each hero stands between two steps. The lowest is affordable.
struct Box {
  Build low;
  Build high;
};

// How a search divides boxes in which only some heroes take general shards.
class BoxCutter {
 public:
  BoxCutter(const Prices& prices, std::span<const HeroId> heroes) : prices_(prices), heroes_(heroes) {}

  // No hero can go higher than the shards allow once every other is at the box's lowest.
  void tighten(Box& box) const;

  // Two halves, by cost, on the hero for whom `needed` asks most of a rarity that it overspends: the upper half first.
  // None when `needed`, a build of the box, is affordable.
  std::optional<std::pair<Box, Box>> halves(const Box& box, const Build& needed) const;

 private:
  const Prices& prices_;
  std::span<const HeroId> heroes_;
};

}  // namespace shardwise
