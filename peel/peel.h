#pragma once

#include <string>
#include <vector>

#include "peel/layers.h"

namespace shardwise {

// One layer taken off a displayed figure.
struct PeelStep {
  Layer layer = Layer::Passives;
  Percent before;
  Percent after;
};

// From the figure that a report shows down to the vector. Layers that change nothing are left out.
struct Waterfall {
  Percent displayed;
  std::vector<PeelStep> steps;
  Percent remainder;
};

// A figure that is too small for the layers said to be in it, so one of the inputs is wrong.
struct NegativeRemainder {
  TroopClass line = TroopClass::Infantry;
  Stat stat = Stat::Attack;
  PeelStep step;  // the one that went below zero

  std::string message() const;
};

struct Peeled {
  Panel vector;  // not to be used where there is a fault
  ByClass<ByStat<Waterfall>> waterfalls;
  std::vector<NegativeRemainder> faults;
};

// The inverse of `compose`. A real report is the game's own work, so it is peeled under the observed rules.
Peeled peel(const Panel& displayed, const Layers& layers, const Rules& rules = {});

}  // namespace shardwise
