#pragma once

#include <random>

#include "engine/matchup.h"
#include "tests/support/testing.h"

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

// Seeded, and the same with every standard library.
class RandomFighters {
 public:
  explicit RandomFighters(unsigned seed) : random_(seed) {}

  int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

  // Three leaders, half the time four joiners, and any formation with some infantry.
  Fighter next(std::int64_t troops, int bonus) {
    const int infantry = between(3, 7);
    const int cavalry = between(0, 10 - infantry);
    const std::int64_t tenth = troops / 10;
    const int tier = between(9, Tier::kMax);
    Fighter fighter = army_of({{tenth * infantry, tenth * cavalry, tenth * (10 - infantry - cavalry)}}, tier,
                              between(0, Truegold::kMax));
    for (const TroopClass line : kEvery<TroopClass>) {
      for (Percent& stat : fighter.bonus[line]) stat = {bonus * between(85, 115) / 100.0};
      const Hero* hero = &any_hero();
      while (hero->troop_class != line || hero->rarity == Rarity::Rare) hero = &any_hero();
      fighter.leaders.push_back({hero->id, {{{between(3, 5)}, {between(3, 5)}, {between(3, 5)}}}});
    }
    for (int left = 4 * between(0, 1); left > 0; --left) fighter.joiners.push_back({any_hero().id, {between(3, 5)}});
    return fighter;
  }

 private:
  const Hero& any_hero() { return heroes()[random_() % heroes().size()]; }

  std::mt19937 random_;
};

}  // namespace shardwise::test
