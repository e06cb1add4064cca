#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

#include "engine/rolled/fight_set.h"

// Dice have begin_round(round) and roll(id, chance), which gives the fights in which a chance below 1 comes up.
namespace shardwise {

// Folds a value into a 64-bit key, with SplitMix64's finaliser.
constexpr std::uint64_t stir(std::uint64_t key, std::uint64_t value) {
  key += (value + 1) * 0x9e3779b97f4a7c15;
  key = (key ^ (key >> 30)) * 0xbf58476d1ce4e5b9;
  key = (key ^ (key >> 27)) * 0x94d049bb133111eb;
  return key ^ (key >> 31);
}

// Chris Wellons's lowbias32, a one-to-one hash. A Word is 32 bits, or a vector of them.
template <class Word>
Word scramble(const Word& plain) {
  Word word = (plain ^ (plain >> 16)) * 0x7feb352dU;
  word = (word ^ (word >> 15)) * 0x846ca68bU;
  return word ^ (word >> 16);
}

// Monte Carlo has no stream to keep in step: a roll is scramble(the trial's key ^ the roll's key), and comes up when
// that is below the chance's threshold.
class RollKeys {
 public:
  explicit RollKeys(std::uint64_t seed) : seed_(stir(seed, 0)) {}

  void begin_round(int round) { round_ = stir(seed_, round); }
  std::uint32_t of_trial(std::int64_t trial) const { return scramble(static_cast<std::uint32_t>(seed_ + trial)); }
  std::uint32_t of_roll(std::uint64_t id) const { return static_cast<std::uint32_t>(stir(round_, id)); }
  static std::uint32_t threshold(double chance) { return static_cast<std::uint32_t>(chance * 0x1p32); }

 private:
  std::uint64_t seed_;
  std::uint64_t round_ = 0;
};

// One trial of Monte Carlo.
class TrialDice {
 public:
  TrialDice(std::uint64_t seed, std::int64_t trial) : keys_(seed), trial_(keys_.of_trial(trial)) {}

  void begin_round(int round) { keys_.begin_round(round); }
  FightSet roll(std::uint64_t id, double chance) const {
    return fights_where(scramble(trial_ ^ keys_.of_roll(id)) < RollKeys::threshold(chance));
  }

 private:
  RollKeys keys_;
  std::uint32_t trial_;
};

// The game's own: Lua 5.4's math.random, which is xoshiro256**, asked for a number from 0 to 9999.
class GameDice {
 public:
  explicit GameDice(std::uint64_t seed) : state_{seed, 0xff, 0, 0} {
    for (int i = 0; i < kDiscarded; ++i) next();
  }

  void begin_round(int /*round*/) {}
  FightSet roll(std::uint64_t /*id*/, double chance) {
    std::uint64_t face = kFaces;
    while (face >= kFaces) face = next() % std::bit_ceil(kFaces);
    return fights_where(static_cast<double>(face) < std::round(chance * kFaces));
  }

 private:
  static constexpr int kDiscarded = 16;
  static constexpr std::uint64_t kFaces = 10'000;

  std::uint64_t next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(b * 5, 7) * 9;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  std::array<std::uint64_t, 4> state_;
};

}  // namespace shardwise
