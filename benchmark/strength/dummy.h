#pragma once

#include "account/fighter.h"
#include "benchmark/scenario.h"
#include "engine/batch/break_even.h"

namespace shardwise {

// A player's side in one of the four fighting scenarios.
struct Trial {
  Scenario scenario = Scenario::Solo;
  Fighter player;
  bool operator==(const Trial&) const = default;
};

// The yardstick. It has the account's troops and no heroes, and its bonuses depend on the generation alone.
class Dummy {
 public:
  Dummy(int generation, const AccountTroops& troops, const Rules& rules, std::shared_ptr<SkillBook> book);

  const std::shared_ptr<SkillBook>& book() const { return book_; }

  // The side that these heroes of `holdings` lead in the scenario's formation.
  Trial trial(Scenario scenario, const Holdings& holdings, std::vector<HeroId> leaders,
              std::vector<Joiner> joiners) const;
  // The trial against a dummy of any size, to be solved for the one that it just beats.
  Duel duel(const Trial& trial) const;
  Fighter army(Scenario scenario, Troops size) const;

 private:
  int generation_;
  AccountTroops troops_;
  Rules rules_;
  std::shared_ptr<SkillBook> book_;
  Panel bonus_;
  Army lines_;  // both sides'
  SideMeans* skills_;
};

}  // namespace shardwise
