#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "benchmark/scenario.h"
#include "game/progression.h"

// A way to spend shards, step by step. A gain reads as "fights like 4.1% more troops".

namespace shardwise {

// What a step changes, in the scenarios that have a weight.
struct StepReason {
  std::vector<Scenario> takes_slot_in;  // where the hero leads after the step and did not before
  std::vector<HeroId> displaces;        // who had those slots
  std::vector<Scenario> leads_in;       // after the step
  Percent stat_bonus;                   // added to the Attack and Defense of the hero's class, if the hero leads
  bool better_joiner = false;           // the hero's first skill, which captains ask for, now counts for more
  StatBonuses passive;                  // added to all troops, even from the bench
  // The scenario that gives most of the gain. None for a step that pays only together with a later one.
  std::optional<Scenario> mostly_in;
  bool owed_to_bear = false;  // were Bear Hunt to count for nothing, these shards would go elsewhere or stay in hand
};

struct Step {
  HeroId hero{};
  StarStep from;  // 0 for a hero who is still locked
  StarStep to;
  Shards unlock_shards;  // above 0 when the step recruits the hero; part of the own shards
  Shards own_shards;
  Shards general_shards;  // of the hero's rarity
  Shards shards;          // own and general
  Percent gain;           // over the strength after the steps before
  Percent gain_per_100_shards;
  ByScenario<Percent> scenario_gains;
  SkillLevels skills;          // the levels that the gain assumes
  bool needs_manuals = false;  // a skill that fights is higher there than before the step
  StepReason reason;

  // With every step so far, for the chart of strength against shards.
  Shards total_shards;
  Percent total_gain;
  double strength = 0;
};

struct Proof {
  bool proven = false;     // no plan within the shards is stronger
  Percent bound;           // no plan is stronger by more than this; 0 when proven
  std::int64_t nodes = 0;  // sets of plans examined
};

struct Plan {
  ByRarity<Shards> budget;  // general shards in hand
  ByRarity<Shards> spent;
  ByRarity<Shards> unspent;
  double strength_before = 0;
  double strength_after = 0;
  Percent gain;
  std::vector<Step> steps;
  Proof proof;
};

// The cheapest purchase that would add strength once a plan is done.
struct NextGain {
  HeroId hero{};
  StarStep to;
  Percent gain;
  Shards missing;  // general shards, beyond those left; 0 when the plan keeps them back on purpose
};

// Why a plan spends no more general shards of one rarity.
struct Stop {
  Shards unspent;
  std::optional<NextGain> next;  // none when more stars on the player's heroes of this rarity would add nothing
};

}  // namespace shardwise
