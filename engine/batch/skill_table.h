#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/batch/quad.h"
#include "engine/battle/side_skills.h"

namespace shardwise {

// What a side's skills do to the damage that it deals (its `Offence`), and to that which it takes (its `Guard`).
enum class SkillHalf { Dealt, Taken };
constexpr auto enum_names(SkillHalf /*tag*/) { return names("dealt", "taken"); }

// Whether leaving a skill out can change that half.
bool bears_on(const Skill& skill, SkillHalf half, const Switches& switches);

// One half of a side's steady means for every set of living lines, laid out for `break_even`. Of the 49 cases it works
// out only those that these skills can tell apart: mostly one or two.
class SkillTable {
 public:
  struct Hits {
    PairQuads normal;
    PairQuads extra;
  };

  SkillTable(const SideSkills& skills, SkillHalf half);

  // Neither set may be empty. The figures of a dead striker mean nothing.
  const Hits& in(LineSet own, LineSet enemy) const {
    return hits_[first_[own.bits] + enemy_stride_ * (enemy.bits - 1)];
  }

 private:
  std::vector<Hits> hits_;
  std::array<std::uint8_t, LineSet::kCombinations> first_{};
  int enemy_stride_ = 1;  // 0 when the enemy's lines do not matter
};

}  // namespace shardwise
