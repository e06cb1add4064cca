#pragma once

#include "engine/battle/army.h"

namespace shardwise {

inline constexpr std::size_t kCountedJoiners = 4;
inline constexpr std::size_t kMaxHeroSkills = kCountOf<TroopClass> * kSkillSlots + kCountedJoiners;
inline constexpr std::size_t kMaxSideSkills = kMaxHeroSkills + kCountOf<TroopClass> * Line::kMaxRolledSkills;

// Normal and extra hits are kept apart because a dodge stops only the first kind.
struct HitFactors {
  double normal = 0;
  double extra = 0;
};

// A skill that is not always on, at its level and as the rules read it.
struct ActiveSkill {
  const Skill* record = nullptr;
  Trigger trigger;
  double chance = 1;
  FixedList<Effect, 2 * Skill::kMaxEffects> effects;  // its own, then those of a skill linked to it

  std::optional<TroopClass> needed_line;  // it fires only while this line lives

  EffectKind kind() const { return effects[0].kind; }
  // Whether it is rolled when the enemy's `striker` hits this side's `target`.
  bool blocks(TroopClass striker, TroopClass target) const {
    return trigger.when == When::Hit && trigger.by.has(target) && effects[0].covers(striker, target);
  }
  // The share of a hit that gets past it when it fires. It is not rolled against a hit that it lets through whole.
  HitFactors share_let_through() const;
};

// Everything that one side's skills do, whoever the enemy is.
struct SideSkills {
  // The always-on part of each op: [own line][enemy line].
  ByPair<ByOp<Percent>> passive;
  FixedList<const Skill*, kMaxHeroSkills> passive_records;
  FixedList<ActiveSkill, kMaxSideSkills> active;  // heroes' first, then troops'
  bool stacks = false;                            // a skill that fires while it still works adds to itself

  // The always-on part of an op when `striker` hits `target`, whichever of the two is this side's.
  Percent passive_sum(Op op, TroopClass striker, TroopClass target) const {
    return is_offence(op) ? passive[striker][target][op] : passive[target][striker][op];
  }
};

// Of the fighter it reads the leaders, joiners, widget skills and effects; of the army, the troop skills. It does not
// allocate.
SideSkills compile_skills(const Fighter& fighter, const Army& army, const Rules& rules);

// The four whose skills count: the highest levels, and the earlier of equals. One whose first skill does nothing in
// battle takes no place.
FixedList<Joiner, kCountedJoiners> counted_joiners(std::span<const Joiner> joiners);

}  // namespace shardwise
