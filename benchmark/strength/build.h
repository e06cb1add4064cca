#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "account/account.h"

namespace shardwise {

// The star step of every hero of the catalogue: all that a plan can change.
class Build {
 public:
  // One below step 0, so that recruiting is a step like any other.
  static constexpr int kNotRecruited = -1;

  // With nobody recruited.
  Build() = default;
  explicit Build(const Holdings& holdings) {
    for (const auto& [id, hero] : holdings.heroes) set(id, hero.locked ? kNotRecruited : hero.star_step.value);
  }

  int operator[](HeroId hero) const { return above_locked_[static_cast<std::size_t>(hero)] + kNotRecruited; }
  bool has(HeroId hero) const { return (*this)[hero] != kNotRecruited; }
  StarStep star_step(HeroId hero) const { return {std::max(0, (*this)[hero])}; }
  bool nowhere_above(const Build& other) const {
    return std::ranges::equal(above_locked_, other.above_locked_, std::less_equal{});
  }

  void set(HeroId hero, int step) {
    above_locked_[static_cast<std::size_t>(hero)] = static_cast<std::uint8_t>(step - kNotRecruited);
  }
  Build with(HeroId hero, int step) const {
    Build changed = *this;
    changed.set(hero, step);
    return changed;
  }

  bool operator==(const Build&) const = default;
  // In no order that means anything: for maps.
  bool operator<(const Build& other) const { return above_locked_ < other.above_locked_; }

 private:
  std::array<std::uint8_t, kMaxHeroes> above_locked_{};
};

// The account with its heroes at a build's steps, for nothing.
inline Holdings at_build(Holdings holdings, const Build& build) {
  for (const Hero& hero : heroes()) {
    if (!build.has(hero.id) && !holdings.heroes.contains(hero.id)) continue;
    AccountHero& own = holdings.heroes[hero.id];
    own.locked = !build.has(hero.id);
    own.star_step = build.star_step(hero.id);
  }
  return holdings;
}

}  // namespace shardwise
