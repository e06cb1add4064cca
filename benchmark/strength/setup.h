#pragma once

#include <vector>

#include "account/fighter.h"
#include "benchmark/plan_options.h"

// The contents of benchmark/data.

namespace shardwise {

// One fight against the dummy.
struct Engagement {
  Role role = Role::Solo;
  int marches = 1;
  TroopShares formation;
  TroopShares dummy_formation;
  bool has_joiners = false;
};

// Of any scenario but joining.
Engagement engagement_of(Scenario scenario, int generation);
// The scenarios whose fights are averaged for joining.
const std::vector<Scenario>& joined_scenarios();
int joiner_slots();
Percent dummy_bonus(int generation);
WidgetLevel typical_widget_level();

// What a hero of a later generation is taken to come with.
struct NewcomerTerms {
  Shards roulette_shards;  // the roulette hero's own
  WidgetLevel widget;
};
NewcomerTerms newcomer_terms(PlayStyle style);

// The options' weights or else the style's, scaled to add up to 1. Throws InputError when none is above 0.
Weights weights_of(PlayStyle style, const PlanOptions& options);

}  // namespace shardwise
