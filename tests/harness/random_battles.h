#pragma once

#include <random>

#include "engine/battle/fighter.h"

namespace shardwise::test {

// Seeded battles between heroes, the same with any standard library.
class RandomBattles {
 public:
  explicit RandomBattles(std::uint64_t seed) : generator_(seed) {}

  int between(int low, int high) { return low + static_cast<int>(generator_() % (high - low + 1)); }
  const Hero& hero() { return heroes()[generator_() % heroes().size()]; }

  // About `troops` strong, with bonuses of about `bonus` per cent. Some lines are empty.
  Fighter fighter(int troops, int bonus) {
    Fighter fighter;
    const Tier tier{static_cast<double>(between(8, 10))};
    const Truegold truegold{tier.value == 10 ? between(0, Truegold::kMax) : 0};
    const auto surely_present = static_cast<TroopClass>(between(0, 2));
    for (const TroopClass line : kEvery<TroopClass>) {
      if (line == surely_present || between(0, 4) > 0) {
        fighter.squads.push_back({line, tier, truegold, Troops{between(troops / 10, troops / 2)}});
      }
      for (Percent& stat : fighter.bonus[line]) stat.points = bonus * between(80, 120) / 100.0;
      const Hero& leader = hero_of(line);
      fighter.leaders.push_back({leader.id, skill_caps(StarStep{between(0, StarStep::kMax)})});
    }
    for (int joiners = between(0, 4); joiners > 0; --joiners) fighter.joiners.push_back({hero().id, {between(1, 5)}});
    return fighter;
  }

  // From a few hundred troops to a few million.
  Battle battle() {
    const int troops = 300 << between(0, 13);
    const int bonus = between(50, 1500);
    return {fighter(troops, bonus), fighter(troops, bonus)};
  }

  // A march as players send them: three leaders of skill, half the time four joiners, and 30% to 70% infantry.
  Fighter march(int troops, int bonus) {
    const int infantry = between(3, 7);
    const int cavalry = between(0, 10 - infantry);
    const ByClass<int> tenths{{infantry, cavalry, 10 - infantry - cavalry}};
    const Tier tier{static_cast<double>(between(9, Tier::kMax))};
    const Truegold truegold{between(0, Truegold::kMax)};
    Fighter fighter;
    for (const TroopClass line : kEvery<TroopClass>) {
      fighter.squads.push_back({line, tier, truegold, Troops{std::int64_t{troops} / 10 * tenths[line]}});
      for (Percent& stat : fighter.bonus[line]) stat.points = bonus * between(85, 115) / 100.0;
      const Hero* leader = &hero_of(line);
      while (leader->rarity == Rarity::Rare) leader = &hero_of(line);
      fighter.leaders.push_back({leader->id, {{{between(3, 5)}, {between(3, 5)}, {between(3, 5)}}}});
    }
    for (int left = 4 * between(0, 1); left > 0; --left) fighter.joiners.push_back({hero().id, {between(3, 5)}});
    return fighter;
  }

  // Two marches of one size, from 50,000 troops to a million.
  Battle battle_of_marches() {
    const int troops = 1000 * between(50, 1000);
    const int bonus = between(200, 1500);
    return {march(troops, bonus), march(troops, bonus)};
  }

 private:
  const Hero& hero_of(TroopClass line) {
    const Hero* found = &hero();
    while (found->troop_class != line) found = &hero();
    return *found;
  }

  std::mt19937_64 generator_;
};

}  // namespace shardwise::test
