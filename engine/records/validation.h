#pragma once

#include <cmath>

#include "engine/records/records.h"
#include "engine/rolled/trial_summary.h"

// The engine against recorded battles. A margin is attacker survivors minus defender survivors.
namespace shardwise {

inline constexpr std::int64_t kValidationTrials = 1000;
// A report rounds its bonuses to one decimal, which alone can move a small fight this far.
inline constexpr double kCloseTroops = 2;

// A battle that luck cannot change, against the report of it that is furthest off.
struct DeterministicCheck {
  std::string id;
  double observed_margin = 0;
  double margin = 0;

  double error() const { return std::abs(margin - observed_margin); }
  bool close() const { return error() <= kCloseTroops; }
  bool right_winner() const { return (margin > 0) == (observed_margin > 0) && (margin < 0) == (observed_margin < 0); }
};

// A report with the game's seed, replayed.
struct SeededCheck {
  struct Difference {
    Side side = Side::Attacker;
    // With neither of these, the side's survivors in all.
    std::optional<TroopClass> line;  // whose survivors differ
    std::string skill;               // the key of one whose triggers differ
    double observed = 0;
    double replayed = 0;
  };
  std::string id;
  std::uint64_t seed = 0;
  std::vector<Difference> differences;
};

// A report without a seed is one draw, so it is held against the range of its winner's losses.
struct ChanceCheck {
  std::string id;
  bool counted = true;  // a monster's base stats are a guess, so those fights test nothing
  double observed_losses = 0;
  Spread losses;

  bool inside() const { return losses.likely.contains(observed_losses); }
  double log_error() const;
};

struct ValidationTotals {
  std::int64_t exact = 0;  // of the deterministic battles, as are the next three
  std::int64_t close = 0;
  std::int64_t wrong_winners = 0;
  double worst_error = 0;
  std::int64_t exact_replays = 0;
  std::int64_t counted_draws = 0;
  std::int64_t inside = 0;
  std::optional<double> rms_log_error;
};

struct Validation {
  std::int64_t trials = 0;
  std::vector<DeterministicCheck> deterministic;
  std::vector<SeededCheck> seeded;
  std::vector<ChanceCheck> chance;
  ValidationTotals totals;
};

Validation validate(std::span<const Record> records, const Rules& rules, std::int64_t trials = kValidationTrials,
                    std::uint64_t seed = kDefaultSeed);

}  // namespace shardwise
