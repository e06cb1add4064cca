#pragma once

#include "engine/battle/casualties.h"
#include "engine/battle_log.h"
#include "engine/rolled/trial_summary.h"

// One battle, fought in any mode, with all that a player is told about it.
namespace shardwise {

enum class FightMode { Expected, MonteCarlo, Replay };
constexpr auto enum_names(FightMode /*tag*/) { return names("expected", "monte_carlo", "replay"); }

struct FightOptions {
  FightMode mode = FightMode::Expected;
  std::int64_t trials = kDefaultTrials;
  std::uint64_t seed = kDefaultSeed;  // of Monte Carlo, or the game's own for a replay
  Percent safe_share = kDefaultSafeShare;
  BattleType type = BattleType::Town;
  bool with_rounds = false;
};

struct SideResult {
  ByClass<double> troops;
  ByClass<double> survivors;  // means under Monte Carlo
  Casualties casualties;
};

// Something to keep in mind about a fight's result.
struct Caution {
  enum class Kind { LuckAveraged, RollOrderUnknown, RoundLimitReached, JoinersLeftOut };

  Kind kind = Kind::LuckAveraged;
  int round_limit = 0;
  // Of joiners left out.
  Side side = Side::Attacker;
  std::size_t counted = 0;
  std::size_t listed = 0;
};
constexpr auto enum_names(Caution::Kind /*tag*/) {
  return names("luck_averaged", "roll_order_unknown", "round_limit_reached", "joiners_left_out");
}

struct FightResult {
  FightOptions options;
  std::optional<Side> winner;  // under Monte Carlo, of most trials
  double rounds = 0;
  BySide<SideResult> sides;
  std::optional<TrialSummary> trials;
  // Monte Carlo has one only `with_rounds`: that of the trial with the median margin.
  std::optional<BattleLog> log;
  std::vector<Caution> cautions;
};

FightResult fight(const Battle& battle, const Rules& rules, const FightOptions& options);

}  // namespace shardwise
