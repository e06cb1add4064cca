#pragma once

#include <algorithm>
#include <cmath>

namespace shardwise {

// Maps a range of values onto a stretch of a picture.
struct Scale {
  double low = 0;
  double high = 1;
  double from = 0;
  double to = 100;

  double operator()(double value) const {
    return from + (to - from) * (high > low ? (value - low) / (high - low) : 0.5);
  }
};

// The distance between ticks: the first of 1, 2 or 5 times a power of ten that reaches `least`.
inline double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double multiple : {1, 2, 5}) {
    if (power * multiple >= least) return power * multiple;
  }
  return power * 10;
}

}  // namespace shardwise
