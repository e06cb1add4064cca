#include "engine/rolled/monte_carlo.h"

#include <algorithm>

#include "support/parallel.h"

namespace shardwise {

std::vector<Outcome> run_trials(const Matchup& matchup, std::uint64_t seed, std::int64_t count) {
  constexpr std::size_t kTrialsPerTask = 2048;
  std::vector<Outcome> outcomes(count);
  parallel_for((outcomes.size() + kTrialsPerTask - 1) / kTrialsPerTask, [&](std::size_t task) {
    const std::size_t first = task * kTrialsPerTask;
    run_trials(matchup, seed, static_cast<std::int64_t>(first),
               std::span(outcomes).subspan(first, std::min(kTrialsPerTask, outcomes.size() - first)));
  });
  return outcomes;
}

}  // namespace shardwise
