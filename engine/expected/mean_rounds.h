#pragma once

#include "engine/battle/matchup.h"
#include "engine/expected/ambushed_archers.h"

namespace shardwise {

// The rounds of expected mode, for one fight or for one in each lane.
template <class Number>
class MeanRounds {
 public:
  // The chances are each side's, of ambushing the other.
  MeanRounds(const Counts<Number>& brought, const BySide<double>& ambush_chances)
      : archers_{{archers_of(Side::Attacker, brought, ambush_chances),
                  archers_of(Side::Defender, brought, ambush_chances)}} {}

  // Fights one, and gives each side's hits. Overkill is in them, and leaves a line below zero.
  template <RuleSet Set>
  BySide<ByPair<Number>> fight(Counts<Number>& troops, const BySide<ByPair<Number>>& kill_rates, const Number& round) {
    const auto hits_of = [&](Side side) {
      const auto& [infantry, cavalry, archers] = troops[side].values;
      const ByClass<Number> power{{strike_power(infantry), strike_power(cavalry), archers_[side].power(archers)}};
      return mean_hits<Set>(power, kill_rates[side], round);
    };
    BySide<ByPair<Number>> hits{{hits_of(Side::Attacker), hits_of(Side::Defender)}};
    archers_[Side::Attacker].suffer(troops[Side::Attacker], hits[Side::Defender]);
    archers_[Side::Defender].suffer(troops[Side::Defender], hits[Side::Attacker]);
    return hits;
  }

  // How many more kills a line takes to die. Below zero, by how many it did.
  Number kills_to_take(const Counts<Number>& troops, Side side, TroopClass line) const {
    return line == TroopClass::Archer ? archers_[side].most(troops[side][line]) : troops[side][line];
  }

 private:
  static AmbushedArchers<Number> archers_of(Side side, const Counts<Number>& brought, const BySide<double>& chances) {
    return {brought[side][TroopClass::Archer], chances[enemy_of(side)]};
  }

  BySide<AmbushedArchers<Number>> archers_;
};

}  // namespace shardwise
