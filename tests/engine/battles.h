#pragma once

#include "engine/battle/matchup.h"
#include "tests/harness/testing.h"

// Fighters for tests.
namespace shardwise::test {

inline constexpr TroopClass kInfantry = TroopClass::Infantry;
inline constexpr TroopClass kCavalry = TroopClass::Cavalry;
inline constexpr TroopClass kArcher = TroopClass::Archer;

inline Fighter army_of(ByClass<std::int64_t> counts, double tier = 1, int truegold = 0) {
  Fighter fighter;
  for (const TroopClass line : kEvery<TroopClass>) fighter.squads.push_back({line, {tier}, {truegold}, {counts[line]}});
  return fighter;
}

inline Fighter with_bonus(Fighter fighter, double attack_and_defense, double lethality_and_health) {
  fighter.bonus.values.fill(
      {{{{attack_and_defense}, {attack_and_defense}, {lethality_and_health}, {lethality_and_health}}}});
  return fighter;
}

inline Leader leader(std::string_view hero, int first, int second, int third) {
  return {hero_named(hero).id, {{{first}, {second}, {third}}}};
}

inline Joiner joiner(std::string_view hero, int level = SkillLevel::kMax) { return {hero_named(hero).id, {level}}; }

}  // namespace shardwise::test
