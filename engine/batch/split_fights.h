#pragma once

#include <span>

#include "engine/batch/rate_table.h"

namespace shardwise {

// Double precision gives what `fight_expected` gives, to the troop. Single precision is over twice as fast.
enum class Precision { Single, Double };

struct SplitFight {
  ByClass<double> attacker;  // troops
  double margin = 0;         // the attacker's survivors minus the defender's
  // A line died, or lived through a round, by so little that single precision may have it wrong. The margin may then
  // be off by a round's kills; otherwise it is off by rounding alone.
  bool close_call = false;
};

// The batch kernel: fights many splits of one march against one defender in expected mode, on this thread. It is
// fastest when neighbours are alike. The defender is an army, and not a fixed target.
void fight_splits(RateTable& rates, const ByClass<double>& defender, Precision precision, std::span<SplitFight> fights);

}  // namespace shardwise
