#pragma once

#include <optional>
#include <string_view>

#include "engine/battle/fighter.h"

namespace shardwise {

enum class Quantity { Bonus, TroopCount, Stars, HeroWidget };
constexpr auto enum_names(Quantity /*tag*/) { return names("bonus", "troops", "stars", "widget"); }

// The one input that a sweep varies.
struct SweepInput {
  Quantity quantity = Quantity::TroopCount;
  std::optional<Side> side;  // the player's, unless given
  LineSet lines = LineSet::all();
  Stat stat = Stat::Attack;  // of a bonus
  HeroId hero{};             // of stars or a widget

  bool is_of_hero() const { return quantity == Quantity::Stars || quantity == Quantity::HeroWidget; }
};

// "archer.attack", "defender.health", "troops", "enemy.infantry.troops", "zoe.stars", "zoe.widget". Throws InputError.
SweepInput parse_sweep_input(std::string_view typed, Side player);

}  // namespace shardwise
