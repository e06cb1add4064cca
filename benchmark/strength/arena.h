#pragma once

#include <optional>
#include <vector>

#include "benchmark/strength/usual.h"

namespace shardwise {

// The five scenarios of one generation: the dummy, and the other players who are taken to be there.
class Arena {
 public:
  Arena(int generation, const AccountTroops& troops, const Rules& rules, std::shared_ptr<SkillBook> book);

  const Dummy& dummy() const { return dummy_; }
  // Empty in a scenario without joiners.
  const UsualRally& usual(Scenario scenario) const { return usual_[scenario]; }

  Trial lead(Scenario scenario, const Holdings& holdings, std::vector<HeroId> leaders) const;
  // The usual captain's attack and defence, with the last joiner's place given to this one.
  std::vector<Trial> join(const std::optional<Joiner>& joiner) const;

 private:
  Dummy dummy_;
  ByScenario<UsualRally> usual_;
  std::vector<Trial> joined_;
};

}  // namespace shardwise
