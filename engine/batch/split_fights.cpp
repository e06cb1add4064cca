#include "engine/batch/split_fights.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/batch/kernel_targets.h"
#include "engine/expected/mean_rounds.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/batch/split_fights.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace shardwise::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#include "engine/batch/lanes-inl.h"
#include "engine/batch/split_fights-inl.h"

}  // namespace shardwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shardwise {

HWY_EXPORT(split_rounds);
void fight_splits(RateTable& rates, const ByClass<double>& defender, Precision precision,
                  std::span<SplitFight> fights) {
  HWY_DYNAMIC_DISPATCH(split_rounds)(rates, defender, precision, fights);
}

}  // namespace shardwise
#endif
