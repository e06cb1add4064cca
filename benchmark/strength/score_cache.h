#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "benchmark/strength/setup.h"

namespace shardwise {

// A score, or a ceiling on one, for each of a scenario's formations.
using FormationScores = std::array<double, kMostFormations>;

inline constexpr double kNotFought = std::numeric_limits<double>::infinity();
inline constexpr FormationScores kNoneFought = [] {
  FormationScores scores{};
  scores.fill(kNotFought);
  return scores;
}();

// Scores by a key other than 0, in one flat table, which is quick to search and to copy. When full it starts afresh.
class ScoreCache {
 public:
  // Valid until the next call.
  FormationScores& at(std::uint64_t key) {
    if (2 * used_ >= slots_.size()) grow();
    Slot& slot = slot_of(key);
    if (slot.key == 0) {
      slot = {key, kNoneFought};
      ++used_;
    }
    return slot.scores;
  }

 private:
  static constexpr std::size_t kFewestSlots = 64;
  static constexpr std::size_t kMostSlots = std::size_t{1} << 18;  // 12 MB

  struct Slot {
    std::uint64_t key = 0;
    FormationScores scores{};
  };

  Slot& slot_of(std::uint64_t key) {
    constexpr std::uint64_t kOddMultiplier = 0x9E3779B97F4A7C15;
    auto place = static_cast<std::size_t>(key * kOddMultiplier >> std::countl_zero(std::uint64_t{slots_.size() - 1}));
    while (slots_[place].key != 0 && slots_[place].key != key) place = (place + 1) & (slots_.size() - 1);
    return slots_[place];
  }

  void grow() {
    if (slots_.size() == kMostSlots) {
      std::ranges::fill(slots_, Slot{});
      used_ = 0;
      return;
    }
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(std::max(kFewestSlots, 4 * slots_.size())));
    for (const Slot& slot : old) {
      if (slot.key != 0) slot_of(slot.key) = slot;
    }
  }

  std::vector<Slot> slots_;
  std::size_t used_ = 0;
};

}  // namespace shardwise
