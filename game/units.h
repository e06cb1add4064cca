#pragma once

#include <compare>
#include <cstdint>

#include "support/percent.h"

namespace shardwise {

// 6 x stars + petals.
struct StarStep {
  static constexpr int kPetalsPerStar = 6;
  static constexpr int kMax = 30;

  int value = 0;

  constexpr int stars() const { return value / kPetalsPerStar; }
  constexpr int petals() const { return value % kPetalsPerStar; }
  static constexpr StarStep of_stars(int stars) { return {stars * kPetalsPerStar}; }
  constexpr auto operator<=>(const StarStep&) const = default;
};

// A level from 0 to Max. The tag keeps levels of different things apart.
template <class Tag, int Max>
struct Level {
  static constexpr int kMax = Max;
  int value = 0;
  constexpr auto operator<=>(const Level&) const = default;
};

using SkillLevel = Level<struct SkillTag, 5>;     // 0 is locked
using WidgetLevel = Level<struct WidgetTag, 10>;  // 0 is not owned
using Truegold = Level<struct TruegoldTag, 10>;
using TrapLevel = Level<struct TrapTag, 5>;  // of the alliance's bear trap

// A report shows the average tier of a line, so a tier may be fractional.
struct Tier {
  static constexpr int kMax = 11;
  double value = 1;
  constexpr auto operator<=>(const Tier&) const = default;
};

// A whole number of things. The tag keeps counts of different things apart.
template <class Tag, class Number, Number Max>
struct Count {
  static constexpr Number kMax = Max;  // the most that an input may hold
  Number value = 0;
  constexpr auto operator<=>(const Count&) const = default;
  constexpr Count operator+(Count other) const { return {value + other.value}; }
  constexpr Count operator-(Count other) const { return {value - other.value}; }
  constexpr Count& operator+=(Count other) { return *this = *this + other; }
  constexpr Count& operator-=(Count other) { return *this = *this - other; }
};

using Shards = Count<struct ShardsTag, int, 1'000'000>;
using Troops = Count<struct TroopsTag, std::int64_t, 100'000'000>;

}  // namespace shardwise
