// Builds the trials kernel once for each vector target and picks the best at run time.
#include "engine/monte_carlo.h"

#include <algorithm>
#include <array>

#include "engine/rolled/dice.h"
#include "engine/rolled/mode.h"
#include "game/parallel.h"

// The same targets as the batch kernels', which `vector_targets` lists.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/monte_carlo.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace shardwise::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#include "engine/batch/lanes-inl.h"
#include "engine/rolled/trials-inl.h"

}  // namespace shardwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shardwise {

HWY_EXPORT(fight_trials);

void run_trials(const Matchup& matchup, std::uint64_t seed, std::int64_t first, std::span<Outcome> outcomes) {
  HWY_DYNAMIC_DISPATCH(fight_trials)(matchup, write_script(matchup), seed, first, outcomes);
}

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
#endif
