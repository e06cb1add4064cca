#pragma once

#include <vector>

#include "benchmark/plan/optimiser.h"
#include "benchmark/roadmap.h"

namespace shardwise {

struct RunnerUp {
  Build build;
  Finalist result;
};
using Finalists = std::vector<RunnerUp>;

// Finds the best plans that give one of the plan's heroes less, and fights them and the plan again with dice.
Finalists roll_finalists(Scorer& scorer, const Solution& plan);
// Lists them, and marks the steps that a tie puts in question.
void add_to(Roadmap& roadmap, const Finalists& finalists);

}  // namespace shardwise
