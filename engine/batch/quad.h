#pragma once

#include <cmath>
#include <cstdint>

#include "game/lines.h"

namespace shardwise {

// A figure for each of an army's three lines, and a spare lane, in one 128-bit vector. Every processor and browser has
// those, and gives the same bits.
using Quad = float __attribute__((vector_size(16)));

template <class Number>
Quad quad_of(const ByClass<Number>& figures) {
  const auto& [infantry, cavalry, archers] = figures.values;
  return Quad{static_cast<float>(infantry), static_cast<float>(cavalry), static_cast<float>(archers), 0};
}

// [striker], with a lane for each target.
struct PairQuads {
  Quad infantry{};
  Quad cavalry{};
  Quad archers{};

  static PairQuads of(const ByPair<double>& figures) {
    return {quad_of(figures[TroopClass::Infantry]), quad_of(figures[TroopClass::Cavalry]),
            quad_of(figures[TroopClass::Archer])};
  }
};

}  // namespace shardwise
