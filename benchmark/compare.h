#pragma once

#include <array>
#include <vector>

#include "account/account.h"
#include "benchmark/plan_options.h"

// Two builds side by side.
namespace shardwise {

struct BuildInScenario {
  double strength = 0;
  std::vector<HeroId> leaders;
  Split split;
};

// One build's solo attack on the other's defence, each with one march of its own size.
struct HeadToHead {
  double win_rate = 0;
  Troops attackers;
  Troops defenders;
};

struct ComparedBuild {
  double strength = 0;
  ByScenario<BuildInScenario> scenarios;
  HeadToHead attacking;
};

struct Comparison {
  std::array<ComparedBuild, 2> builds;
  Percent gain;  // of the second over the first
  ByScenario<Percent> scenario_gains;
  // Both are measured alike: by the first's weights, against the opponents of the later generation.
  Weights weights;
  int generation = 1;
  bool generations_differ = false;
  bool styles_differ = false;
};

// Throws InputError when the options contradict each other or an account.
Comparison compare_builds(const Holdings& first, const Holdings& second, const PlanOptions& options);

}  // namespace shardwise
