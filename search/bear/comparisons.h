#pragma once

#include "search/bear/own_rally.h"

namespace shardwise {

// The heroes whom captains ask for, grouped by their first skill, the most wanted first. No place is filled yet.
std::vector<JoinerWish> kinds_of_joiner(int generation);

// Fills in what the plan says of other leaders and other joiners. Its wishes must be there already.
void compare_leaders(BearPlan& plan, const OwnRally& rally, const RallyChoice& chosen);
void compare_joiners(BearPlan& plan, const OwnRally& rally, const RallyChoice& chosen, int generation);

inline Percent gain_over(double points, double other_points) { return to_percent(Factor{points / other_points}); }

}  // namespace shardwise
