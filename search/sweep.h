#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "search/request.h"
#include "search/review.h"
#include "search/sweep_input.h"
#include "support/progress.h"

namespace shardwise {

inline constexpr int kMaxSweepPoints = 200;

struct SweepRange {
  std::string from;  // as typed; empty for the input's usual range
  std::string to;
  std::optional<std::int64_t> points;
};

struct SweepRequest {
  SweepInput input;
  SweepRange range;
  Rules rules;
  TrialPlan plan;
};

struct SweepPoint {
  double value = 0;         // per cent, troops, a star step or a widget level
  std::int64_t margin = 0;  // in expected mode: the side's survivors minus the enemy's
  FightOdds odds;
};

struct Sweep {
  SweepInput input;
  Side side = Side::Attacker;  // whose outcome is shown
  double present = 0;          // the input's value now
  std::optional<Deployment> lineup;
  std::vector<SweepPoint> points;  // at least one, rising
  std::vector<std::size_t> turns;  // the points that win when the one before does not, or the reverse
  bool interrupted = false;
};

// These throw InputError for an input or a range that does not fit.
Sweep sweep_fights(const PossibleFights& fights, const SweepRequest& asked, Progress& progress);
// Against the search's first enemy, with the lineup that is best today. A hero who is varied leads in it.
Sweep sweep_account(SearchRequest search, const SweepRequest& asked, Progress& progress);

}  // namespace shardwise
