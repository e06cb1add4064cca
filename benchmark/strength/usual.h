#pragma once

#include <vector>

#include "benchmark/strength/dummy.h"

namespace shardwise {

// The strongest rally or garrison that a generation's heroes form at five stars, on its typical account.
struct UsualRally {
  std::vector<HeroId> captain;
  std::vector<Joiner> joiners;  // the one who would be missed least comes last
  Holdings captain_account;
};

// Switches leave it as it is: other players do not change their habits with our reading of a tooltip.
UsualRally usual_rally(int generation, Scenario scenario, RuleSet rule_set);

}  // namespace shardwise
