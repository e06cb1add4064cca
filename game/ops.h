#pragma once

#include <string_view>

#include "support/enums.h"

namespace shardwise {

// SkillMod = DamageUp x OppDefenseDown / (OppDamageDown x DefenseUp). The first two come from the striking side.
enum class Family { DamageUp, OppDefenseDown, OppDamageDown, DefenseUp };
constexpr auto enum_names(Family /*tag*/) {
  return names("damage_up", "opp_defense_down", "opp_damage_down", "defense_up");
}

constexpr bool is_offence(Family family) { return family <= Family::OppDefenseDown; }

// A normal hit is a line's own attack, or a volley. An extra hit is damage that a skill deals.
enum class Hits { All, Normal, Extra };
constexpr auto enum_names(Hits /*tag*/) { return names("all", "normal", "extra"); }

// A stacking group: effects of one op add, and ops multiply. In the order of their families.
enum class Op {
  Lethality,
  Attack,
  SkillDamage,
  Damage,
  NormalDamage,
  EnemyDamageTaken,
  EnemyNormalDamageTaken,
  EnemyDefense,
  EnemyHealth,
  EnemyDamage,
  EnemyNormalDamage,
  EnemyAttack,
  EnemyLethality,
  DamageTaken,
  NormalDamageTaken,
  Defense,
  Health,
};

constexpr auto enum_names(Op /*tag*/) {
  return names("lethality_up", "attack_up", "skill_damage_up", "damage_up", "normal_damage_up", "enemy_damage_taken_up",
               "enemy_normal_damage_taken_up", "enemy_defense_down", "enemy_health_down", "enemy_damage_down",
               "enemy_normal_damage_down", "enemy_attack_down", "enemy_lethality_down", "damage_taken_down",
               "normal_damage_taken_down", "defense_up", "health_up");
}

struct OpTraits {
  Family family = Family::DamageUp;
  std::string_view group;  // its name within the family, as battle files write it
  Hits hits = Hits::All;
};

// The numbers are the community's eleven op codes. The other ops come from recorded battles and from switches.
inline constexpr EnumArray<Op, OpTraits> kOps{{{
    {Family::DamageUp, "lethality"},                  // 101
    {Family::DamageUp, "attack"},                     // 102
    {Family::DamageUp, "skill_damage", Hits::Extra},  // 103
    {Family::DamageUp, "damage"},
    {Family::DamageUp, "normal_damage", Hits::Normal},
    {Family::OppDefenseDown, "damage_taken"},  // 211
    {Family::OppDefenseDown, "normal_damage_taken", Hits::Normal},
    {Family::OppDefenseDown, "defense"},  // 212
    {Family::OppDefenseDown, "health"},
    {Family::OppDamageDown, "damage"},  // 201
    {Family::OppDamageDown, "normal_damage", Hits::Normal},
    {Family::OppDamageDown, "attack"},     // 202
    {Family::OppDamageDown, "lethality"},  // 203
    {Family::DefenseUp, "damage_taken"},   // 111
    {Family::DefenseUp, "normal_damage_taken", Hits::Normal},
    {Family::DefenseUp, "defense"},  // 112
    {Family::DefenseUp, "health"},   // 113
}}};

constexpr bool is_offence(Op op) { return is_offence(kOps[op].family); }

template <class T>
using ByOp = EnumArray<Op, T>;
template <class T>
using ByFamily = EnumArray<Family, T>;

}  // namespace shardwise
