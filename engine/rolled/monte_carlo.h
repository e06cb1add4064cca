#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/battle/outcome.h"

namespace shardwise {

inline constexpr std::int64_t kDefaultTrials = 200;
inline constexpr std::int64_t kMaxTrials = 2'000'000;
inline constexpr std::uint64_t kDefaultSeed = 1;
inline constexpr Percent kDefaultSafeShare{80};

// Fights trials first, first + 1, ... on this thread, one for each place in `outcomes`. A roll depends only on the
// seed, the trial, the round and which skill rolls for which line, so two matchups fought on one seed share their luck
// wherever they share a skill. Batches of 32 waste nothing.
void run_trials(const Matchup& matchup, std::uint64_t seed, std::int64_t first, std::span<Outcome> outcomes);

// Trials 0 to count - 1, on every thread.
std::vector<Outcome> run_trials(const Matchup& matchup, std::uint64_t seed, std::int64_t count);

}  // namespace shardwise
