#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "benchmark/plan_options.h"
#include "benchmark/strength/build.h"

namespace shardwise {

struct Cost {
  Shards own;
  Shards general;

  Shards total() const { return own + general; }
  Cost operator-(const Cost& earlier) const { return {own - earlier.own, general - earlier.general}; }
};

// What stars cost one account, from where each hero stands. A hero's own shards go first.
class Prices {
 public:
  Prices(const Holdings& holdings, const PlanOptions& options);

  const Build& start() const { return start_; }
  const ByRarity<Shards>& budget() const { return budget_; }
  Prices with_budget(const ByRarity<Shards>& budget) const;
  // Released, not excluded, below five stars, and owned. General shards do not recruit, so a locked hero is for sale
  // only when the hero's own shards pay for that.
  const std::vector<HeroId>& for_sale() const { return for_sale_; }

  // Of any hero, recruiting included. The general part is what the hero's own shards leave to be found.
  Cost cost(HeroId hero, int step) const {
    const Row& row = rows_[static_cast<std::size_t>(hero)];
    const Shards total = row.total_by_step[step - Build::kNotRecruited];
    const Shards own = std::min(total, row.own);
    return {own, total - own};
  }
  Rarity rarity(HeroId hero) const { return rows_[static_cast<std::size_t>(hero)].rarity; }
  ByRarity<Shards> general_cost(const Build& build) const { return general_cost(build, for_sale_); }
  ByRarity<Shards> general_cost(const Build& build, std::span<const HeroId> heroes) const;
  bool affords(const Build& build) const;
  // The highest step, up to `limit`, of a hero for sale who is offered this many general shards.
  int reach(HeroId hero, Shards general, int limit = StarStep::kMax) const;
  // Each hero as high as all the shards would take that hero alone.
  Build highest() const;
  // The same for every budget, so that searches of one account share their first and largest batch of fights.
  Build highest_at_any_budget() const;

 private:
  struct Row {
    std::array<Shards, StarStep::kMax + 2> total_by_step;
    Shards own;
    Rarity rarity;
    bool takes_general_shards;
  };

  Build start_;
  ByRarity<Shards> budget_;
  std::vector<HeroId> for_sale_;
  std::vector<Row> rows_;
};

// The account at a build that it can afford, less the shards that this takes.
Holdings after_buying(Holdings holdings, const Build& build);

}  // namespace shardwise
