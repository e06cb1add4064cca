#pragma once

#include <string>
#include <vector>

#include "benchmark/plan_options.h"
#include "cli/overrides.h"

namespace shardwise {

// The options of `roadmap`, `why` and `rank`.
struct PlanningOptions {
  app::Overrides overrides;  // shards, income, server age and play style are values of the account
  PlanOptions plan;

  // What strength depends on: --set, --style, --weights, --pin, --exclude and the rules.
  void declare_strength(Options& options);
  // Those, and --shards, --epic-shards, --rare-shards, --income, --server-day and --seed.
  void declare(Options& options);
};

}  // namespace shardwise
