#include "engine/batch/smooth_rounds.h"

#include <array>
#include <cstdint>

#include "engine/batch/kernel_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/batch/smooth_rounds.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace shardwise::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#include "engine/batch/smooth_rounds-inl.h"

}  // namespace shardwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shardwise {

HWY_EXPORT(smooth_rounds);
unsigned fight_until_a_death(SmoothFights& fights) { return HWY_DYNAMIC_DISPATCH(smooth_rounds)(fights); }

}  // namespace shardwise
#endif
