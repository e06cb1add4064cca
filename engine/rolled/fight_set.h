#pragma once

#include <cstdint>

namespace shardwise {

// Some of the fights that run side by side, a bit each. All luck is kept in these, so only damage needs vectors.
struct FightSet {
  std::uint32_t bits = 0;

  FightSet operator&(FightSet other) const { return {bits & other.bits}; }
  FightSet operator|(FightSet other) const { return {bits | other.bits}; }
  FightSet operator-(FightSet other) const { return {bits & ~other.bits}; }
  FightSet& operator|=(FightSet other) { return *this = *this | other; }
};

inline bool any(FightSet fights) { return fights.bits != 0; }

// For one fight. Vectors have their own.
inline FightSet fights_where(bool flag) { return {flag ? 1U : 0U}; }
inline double only_where(FightSet fights, double value) { return any(fights) ? value : 0; }
inline double select(FightSet fights, double yes, double no) { return any(fights) ? yes : no; }

}  // namespace shardwise
