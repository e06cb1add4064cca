#pragma once

#include <cstdint>

#include "game/vocabulary.h"

namespace shardwise {

// Some of an army's three lines.
struct LineSet {
  static constexpr std::size_t kCombinations = std::size_t{1} << kCountOf<TroopClass>;

  std::uint8_t bits = 0;  // bit 0 is the infantry

  static constexpr LineSet all() { return {kCombinations - 1}; }
  static constexpr LineSet only(TroopClass line) { return {static_cast<std::uint8_t>(1U << index_of(line))}; }

  constexpr bool has(TroopClass line) const { return (bits & only(line).bits) != 0; }
  constexpr bool empty() const { return bits == 0; }
  constexpr void add(TroopClass line) { bits |= only(line).bits; }
  // The line that takes the enemy's attacks. The set must not be empty.
  constexpr TroopClass front() const {
    if (has(TroopClass::Infantry)) return TroopClass::Infantry;
    return has(TroopClass::Cavalry) ? TroopClass::Cavalry : TroopClass::Archer;
  }
  constexpr LineSet operator&(LineSet other) const { return {static_cast<std::uint8_t>(bits & other.bits)}; }
  constexpr bool operator==(const LineSet&) const = default;
};

// One value for each striking line and each line that it may strike: [striker][target].
template <class T>
using ByPair = ByClass<ByClass<T>>;

}  // namespace shardwise
