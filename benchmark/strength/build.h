#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "account/account.h"

namespace shardwise {

// The star step of every hero of the catalogue: all that a plan can change.
class Build {
 public:
  // One below step 0, so that recruiting is a step like any other.
  static constexpr int kNotRecruited = -1;

  explicit Build(const Holdings& holdings) : steps_(heroes().size(), kNotRecruited) {
    for (const HeroId hero : holdings.owned_heroes()) set(hero, holdings.owned(hero)->star_step.value);
  }

  int operator[](HeroId hero) const { return steps_[static_cast<std::size_t>(hero)]; }
  bool has(HeroId hero) const { return (*this)[hero] != kNotRecruited; }
  StarStep star_step(HeroId hero) const { return {std::max(0, (*this)[hero])}; }

  void set(HeroId hero, int step) { steps_[static_cast<std::size_t>(hero)] = static_cast<std::int16_t>(step); }
  Build with(HeroId hero, int step) const {
    Build changed = *this;
    changed.set(hero, step);
    return changed;
  }

  bool operator==(const Build&) const = default;

 private:
  std::vector<std::int16_t> steps_;
};

// The leaders of a march or, for joining, the one hero who joins.
struct Lineup {
  ByClass<std::optional<HeroId>> slots;

  bool contains(HeroId hero) const { return std::ranges::find(slots, hero) != slots.end(); }
  std::vector<HeroId> members() const {
    std::vector<HeroId> present;
    present.reserve(slots.values.size());
    for (const auto& slot : slots) {
      if (slot) present.push_back(*slot);
    }
    return present;
  }
  static Lineup of(const std::vector<HeroId>& members) {
    Lineup lineup;
    for (const HeroId hero : members) lineup.slots[hero_of(hero).troop_class] = hero;
    return lineup;
  }
  bool operator==(const Lineup&) const = default;
};

}  // namespace shardwise
