#pragma once

#include <array>
#include <vector>

#include "account/account.h"
#include "benchmark/plan_options.h"
#include "engine/battle/fighter.h"

// The scenarios and play styles of benchmark/data.

namespace shardwise {

// What strength means in a scenario.
enum class Objective {
  Win,     // the size of the usual opponents that the lineup just beats
  Join,    // the part of those that the player's marches account for, under the usual captain
  Points,  // the size of the usual captain's rally that would score the same on the bear
};
constexpr auto enum_names(Objective /*tag*/) { return names("win", "join", "points"); }

inline constexpr std::size_t kMostFormations = 5;

struct ScenarioSetup {
  Objective objective = Objective::Win;
  Side side = Side::Attacker;
  Role role = Role::Solo;
  Role opponents_role = Role::Solo;
  bool has_joiners = false;  // and a rally's marches, on both sides
  std::vector<Split> formations;
};
const ScenarioSetup& setup_of(Scenario scenario);
// Whether the player's own heroes lead.
inline bool is_led(Scenario scenario) { return setup_of(scenario).objective != Objective::Join; }

struct JoiningSetup {
  int marches = 1;  // of a player who has not said
  BySide<Scenario> joined;
  BySide<double> shares;  // they add up to 1
  // How often a first skill of each level, from 0, is among the four that count.
  std::array<double, SkillLevel::kMax + 1> counts_by_level{};
};
const JoiningSetup& joining_setup();

// The options' weights or else the style's, scaled to add up to 1. Throws InputError when none is above 0.
Weights weights_of(PlayStyle style, const PlanOptions& options);

}  // namespace shardwise
