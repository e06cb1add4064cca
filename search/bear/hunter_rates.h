#pragma once

#include <array>

#include "engine/bear.h"

namespace shardwise {

// A rally's `bear_rates` for each set of classes that a march may hold. Some skills need a class, so fewer classes
// never give higher rates.
struct HunterRates {
  std::array<ByClass<double>, LineSet::kCombinations> by_lines{};

  const ByClass<double>& with(LineSet lines) const { return by_lines.at(lines.bits); }
  double points(const ByClass<double>& troops) const { return bear_points(with(lines_of(troops)), troops); }
};

// The hunter's squads give the kinds of troops.
inline HunterRates hunter_rates(const Fighter& hunter, TrapLevel trap, const Rules& rules) {
  const SideMeans skills(hunter, rules);
  const Army army = muster(hunter.squads, rules);
  HunterRates rates;
  for (std::uint8_t lines = 1; lines < LineSet::kCombinations; ++lines) {
    rates.by_lines.at(lines) = bear_rates(skills, army, hunter.bonus, trap, {lines});
  }
  return rates;
}

}  // namespace shardwise
