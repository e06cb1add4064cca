#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/battle/fighter.h"
#include "engine/battle/rules.h"
#include "support/progress.h"

namespace shardwise {

inline constexpr std::int64_t kMaxSplits = 1'000'000'000;
inline constexpr int kMapStepPercent = 2;

struct SplitOutcome {
  ByClass<Troops> troops;
  std::int64_t margin = 0;  // the attacker's survivors minus the defender's
};

struct MapPoint {
  ByClass<int> split;  // in per cent
  std::int64_t margin = 0;
};

struct SplitSurvey {
  Troops march;
  Troops step;
  std::vector<TroopClass> tier_assumed;  // the battle has no squad of these, so they are like its largest
  std::int64_t candidates = 0;           // those fought: fewer than the grid's after an interruption
  std::int64_t wins = 0;                 // with a margin above zero
  SplitOutcome best;                     // of equals, the one with the fewest infantry, then cavalry
  SplitOutcome given;                    // the battle's own split
  std::vector<MapPoint> map;             // in steps of kMapStepPercent, whatever the survey's own step
  bool interrupted = false;
};

// Fights every split of the attacker's march in expected mode. Infantry and cavalry come in multiples of `step` (1% of
// the march unless given), and archers take the rest. Throws InputError for a grid of more than kMaxSplits.
SplitSurvey survey_splits(const Battle& battle, std::optional<Troops> step, const Rules& rules, Progress& progress);

}  // namespace shardwise
