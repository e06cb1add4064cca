#pragma once

#include "benchmark/plan/prices.h"
#include "benchmark/strength/scorer.h"

namespace shardwise {

// A few heroes of each class: in some scenario the best today or with all the shards, beside today's partners. On a
// large roster that is far from five stars, a search among them is many times quicker and nearly always finds the same.
Lineup likely_leaders(Scorer& scorer, const Prices& prices);

}  // namespace shardwise
