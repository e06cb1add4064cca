#pragma once

#include <cstdint>
#include <vector>

#include "engine/battle/matchup.h"

// A matchup sorted into the order in which a rolled fight needs it. A skill is named by its place among its side's
// active skills.
namespace shardwise {

// Names a roll within a round, whatever else the matchup holds.
using RollId = std::uint64_t;

// An op that a skill which is not always on can add to.
struct RolledOp {
  struct Term {
    std::size_t skill = 0;
    double size = 0;  // 0.5 is +50%
  };
  Op op = Op::Attack;
  double always = 1;  // the factor when no term is in effect
  std::vector<Term> terms;
};

struct RolledOps {
  std::vector<RolledOp> raising;   // the striking side's
  std::vector<RolledOp> lowering;  // the struck side's
};

// A hit that a skill adds to an attack.
struct AddedHit {
  std::size_t skill = 0;
  double size = 0;           // of a plain hit
  bool rolled_here = false;  // otherwise its skill was rolled before the attack landed
};

// A roll of the struck side against each hit.
struct Block {
  std::size_t skill = 0;
  HitFactors lets_through;
};

// One line striking one enemy line.
struct StrikeScript {
  HitFactors rate;                 // deaths for each unit of `strike_power`, with every op that never changes
  EnumArray<Hits, RolledOps> ops;  // by the hits that they work on
  std::vector<AddedHit> second_strikes;
  std::vector<AddedHit> extra_hits;
  std::vector<AddedHit> splashes;  // when the attack is aimed at another line
  std::vector<Block> blocks;
};

struct AttackScript {
  std::vector<std::size_t> bypasses;
  std::vector<std::size_t> openers;  // rolled once the target is known, before the first hit
  ByClass<StrikeScript> strikes;
};

struct SideScript {
  std::vector<RollId> roll_ids;  // by skill
  std::vector<std::size_t> round_skills;
  ByClass<AttackScript> attacks;
};

using Script = BySide<SideScript>;

Script write_script(const Matchup& matchup);

}  // namespace shardwise
