// Builds the kernels once for each vector target and picks the best at run time. Highway's macros stay in this file.
#include <algorithm>
#include <array>
#include <cmath>

#include "engine/batch/smooth_rounds.h"
#include "engine/batch/split_fights.h"
#include "engine/batch/targets.h"
#include "engine/expected/mean_rounds.h"
#include "engine/rolled/dice.h"
#include "engine/rolled/mode.h"
#include "engine/rolled/monte_carlo.h"

// Vectors whose size is not known when compiling cannot be members of Lanes. SSSE3 cannot round, and so gains little.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/batch/dispatch.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// GCC takes minutes to instrument a flattened kernel, which then runs no faster.
#ifdef __SANITIZE_ADDRESS__
#undef HWY_FLATTEN
#define HWY_FLATTEN
#endif

HWY_BEFORE_NAMESPACE();
namespace shardwise::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#include "engine/batch/lanes-inl.h"
#include "engine/batch/smooth_rounds-inl.h"
#include "engine/batch/split_fights-inl.h"
#include "engine/batch/trials-inl.h"

}  // namespace shardwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shardwise {

HWY_EXPORT(smooth_rounds);
unsigned fight_until_a_death(SmoothFights& fights) { return HWY_DYNAMIC_DISPATCH(smooth_rounds)(fights); }

std::vector<VectorTarget> vector_targets() {
  std::vector<VectorTarget> targets;
  for (const std::int64_t id : hwy::SupportedAndGeneratedTargets()) targets.push_back({id, hwy::TargetName(id)});
  return targets;
}

ForcedTarget::ForcedTarget(VectorTarget target) { hwy::SetSupportedTargetsForTest(target.id); }
ForcedTarget::~ForcedTarget() { hwy::SetSupportedTargetsForTest(0); }

HWY_EXPORT(split_rounds);
void fight_splits(RateTable& rates, const ByClass<double>& defender, Precision precision,
                  std::span<SplitFight> fights) {
  HWY_DYNAMIC_DISPATCH(split_rounds)(rates, defender, precision, fights);
}

HWY_EXPORT(fight_trials);
void run_trials(const Matchup& matchup, std::uint64_t seed, std::int64_t first, std::span<Outcome> outcomes) {
  HWY_DYNAMIC_DISPATCH(fight_trials)(matchup, write_script(matchup), seed, first, outcomes);
}

}  // namespace shardwise
#endif
