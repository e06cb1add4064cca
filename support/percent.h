#pragma once

#include <compare>

namespace shardwise {

// Percentages add and factors multiply; mixing them up does not compile.
struct Percent {
  double points = 0;  // 293.66 is printed as +293.66%
  constexpr auto operator<=>(const Percent&) const = default;
};

struct Factor {
  double value = 1;
  constexpr auto operator<=>(const Factor&) const = default;
};

constexpr Percent operator+(Percent a, Percent b) { return {a.points + b.points}; }
constexpr Percent operator-(Percent a, Percent b) { return {a.points - b.points}; }
constexpr Percent operator*(Percent a, double scale) { return {a.points * scale}; }
constexpr Percent& operator+=(Percent& a, Percent b) { return a = a + b; }
constexpr Percent& operator-=(Percent& a, Percent b) { return a = a - b; }
constexpr Factor operator*(Factor a, Factor b) { return {a.value * b.value}; }
constexpr Factor operator/(Factor a, Factor b) { return {a.value / b.value}; }
constexpr Factor& operator*=(Factor& a, Factor b) { return a = a * b; }
constexpr Factor to_factor(Percent bonus) { return {1 + bonus.points / 100}; }
constexpr Percent to_percent(Factor factor) { return {(factor.value - 1) * 100}; }

}  // namespace shardwise
