#include "benchmark/plan/prices.h"

#include <algorithm>
#include <functional>

namespace shardwise {

Prices::Prices(const Holdings& holdings, const PlanOptions& options)
    : start_(holdings), budget_(holdings.general_shards) {
  for (const Hero& hero : heroes()) {
    const auto seen = holdings.heroes.find(hero.id);
    const bool is_seen = seen != holdings.heroes.end();
    Row row{.own = is_seen ? seen->second.shards : Shards{},
            .rarity = hero.rarity,
            .takes_general_shards = hero.takes_general_shards};
    const Shards recruiting = start_.has(hero.id) ? Shards{} : hero.unlock_cost;
    for (int step = 0; step <= StarStep::kMax; ++step) {
      row.total_by_step[step - Build::kNotRecruited] = recruiting + shard_cost(start_.star_step(hero.id), {step});
    }
    rows_.push_back(row);
    const bool excluded = std::ranges::contains(options.excluded, hero.id);
    if (is_seen && row.own >= recruiting && !excluded && hero.generation <= holdings.generation &&
        start_[hero.id] < StarStep::kMax) {
      for_sale_.push_back(hero.id);
    }
  }
}

Prices Prices::with_budget(const ByRarity<Shards>& budget) const {
  Prices changed = *this;
  changed.budget_ = budget;
  return changed;
}

ByRarity<Shards> Prices::general_cost(const Build& build, std::span<const HeroId> heroes) const {
  ByRarity<Shards> sum;
  for (const HeroId hero : heroes) sum[rarity(hero)] += cost(hero, build[hero]).general;
  return sum;
}

bool Prices::affords(const Build& build) const {
  return build.nowhere_above(highest_at_any_budget()) &&
         std::ranges::equal(general_cost(build), budget_, std::less_equal{});
}

int Prices::reach(HeroId hero, Shards general, int limit) const {
  if (!rows_[static_cast<std::size_t>(hero)].takes_general_shards) general = {};
  while (cost(hero, limit).general > general) --limit;
  return limit;
}

Build Prices::highest_at_any_budget() const {
  Build top = start_;
  for (const HeroId hero : for_sale_) top.set(hero, reach(hero, {Shards::kMax}));
  return top;
}

Build Prices::highest() const {
  Build top = start_;
  for (const HeroId hero : for_sale_) top.set(hero, reach(hero, budget_[rarity(hero)]));
  return top;
}

Holdings after_buying(Holdings holdings, const Build& build) {
  const Prices prices(holdings, {});
  for (const HeroId id : prices.for_sale()) {
    if (build[id] <= prices.start()[id]) continue;
    const Cost cost = prices.cost(id, build[id]);
    AccountHero& hero = holdings.heroes.at(id);
    hero.locked = false;
    hero.star_step = build.star_step(id);
    hero.shards -= cost.own;
    holdings.general_shards[prices.rarity(id)] -= cost.general;
  }
  return holdings;
}

}  // namespace shardwise
