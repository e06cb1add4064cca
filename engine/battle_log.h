#pragma once

#include <cstdint>
#include <vector>

#include "engine/battle/outcome.h"

// Single fights, told round by round. In expected mode every figure is a mean.
namespace shardwise {

struct SkillTally {
  const Skill* skill = nullptr;
  double triggers = 0;
  double kills = 0;  // by the hits that it added; expected mode does not tell these apart
};

// A side's skills that fired, each once. Copies of a skill share a tally.
class Tallies {
 public:
  void add(const SkillTally& more);
  double triggers_of(std::string_view key) const;
  const std::vector<SkillTally>& all() const { return tallies_; }

 private:
  std::vector<SkillTally> tallies_;
};

struct LoggedStrike {
  Blow blow;
  ByFamily<double> families;  // of SkillMod on a normal hit
  double kills = 0;           // of all its hits, without overkill

  double skill_mod() const {
    return families[Family::DamageUp] * families[Family::OppDefenseDown] /
           (families[Family::OppDamageDown] * families[Family::DefenseUp]);
  }
};

struct LoggedRound {
  Counts<double> troops;  // whole troops, as it began
  std::vector<LoggedStrike> strikes;
  BySide<Tallies> skills;
};

struct BattleLog {
  Outcome outcome;
  std::vector<LoggedRound> rounds;
  BySide<Tallies> skills;  // of the whole fight. As in a report, a hero's passive skill shows one trigger.
};

BattleLog log_expected(const Matchup& matchup);
// One of the fights of `run_trials`.
BattleLog log_trial(const Matchup& matchup, std::uint64_t seed, std::int64_t trial);
// The fight that the game fought from this seed.
BattleLog replay(const Matchup& matchup, std::uint64_t game_seed);

}  // namespace shardwise
