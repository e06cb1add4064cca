#include <algorithm>
#include <array>
#include <bit>

#include "engine/batch/kernel_targets.h"
#include "engine/rolled/dice.h"
#include "engine/rolled/mode.h"
#include "engine/rolled/monte_carlo.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/batch/trials.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace shardwise::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#include "engine/batch/lanes-inl.h"
#include "engine/batch/trials-inl.h"

}  // namespace shardwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shardwise {

HWY_EXPORT(fight_trials);
void run_trials(const Matchup& matchup, std::uint64_t seed, std::int64_t first, std::span<Outcome> outcomes) {
  HWY_DYNAMIC_DISPATCH(fight_trials)(matchup, write_script(matchup), seed, first, outcomes);
}

}  // namespace shardwise
#endif
