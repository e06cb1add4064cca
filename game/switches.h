#pragma once

#include "support/enums.h"

namespace shardwise {

// Each turns one contested mechanic over to its rival reading. game/data/mechanics.json says what that is.
enum class Switch {
  Pity,
  TerrorByChance,
  DeathblowAsAttack,
  AvalancheOnRound4,
  DoubleDamageAdds200,
  AttackBonusNotHit,
  WoundAsBuff,
  MarkLastsOneAttack,
  TimedRollOnceARound,
  TimedEffectsStack,
  NoSplash,
  DodgeWholeAttack,
  SkillDamageBoostsAll,
  DamageHasOwnOp,
  SkillsEndWithLine,
  JoinerRollsBesideLeader,
  NoDefenderWidgets,
  GeometricTiers,
  WeakerTopTroops,
  CurseOnWholeSide,
  MarkStartsAtOnce,
  SofterBear,
  TrapMultiplies,
  BearRallyAsOne,
};

constexpr auto enum_names(Switch /*tag*/) {
  return names("pity", "terror_by_chance", "deathblow_as_attack", "avalanche_on_round_4", "double_damage_adds_200",
               "attack_bonus_not_hit", "wound_as_buff", "mark_lasts_one_attack", "timed_roll_once_a_round",
               "timed_effects_stack", "no_splash", "dodge_whole_attack", "skill_damage_boosts_all", "damage_has_own_op",
               "skills_end_with_line", "joiner_rolls_beside_leader", "no_defender_widgets", "geometric_tiers",
               "weaker_top_troops", "curse_on_whole_side", "mark_starts_at_once", "softer_bear", "trap_multiplies",
               "bear_rally_as_one");
}

using Switches = EnumArray<Switch, bool>;

}  // namespace shardwise
