#pragma once

#include "engine/batch/break_even.h"

namespace shardwise::test {

// One side of a smooth fight, straight from a fighter with a squad of each class.
class SmoothSide {
 public:
  SmoothSide(const Fighter& fighter, const Fighter& enemy, const Rules& rules = {})
      : SmoothSide(fighter, muster(fighter.squads, rules), muster(enemy.squads, rules), rules) {}

  SmoothArmy army() const {
    SmoothArmy army = army_;
    army.dealt = &dealt_;
    army.taken = &taken_;
    return army;
  }

 private:
  SmoothSide(const Fighter& fighter, const Army& own, const Army& enemy, const Rules& rules)
      : dealt_(compile_skills(fighter, own, rules), SkillHalf::Dealt),
        taken_(compile_skills(fighter, own, rules), SkillHalf::Taken),
        army_{.rates = PairQuads::of(stat_rates(own, {}, enemy, {}))} {
    ByClass<double> shares;
    for (const TroopClass line : kEvery<TroopClass>) {
      shares[line] = static_cast<double>(own[line].count.value) / static_cast<double>(total_of(own).value);
    }
    army_.shares = quad_of(shares);
    army_.set_panel(fighter.bonus);
  }

  SkillTable dealt_;
  SkillTable taken_;
  SmoothArmy army_;
};

}  // namespace shardwise::test
