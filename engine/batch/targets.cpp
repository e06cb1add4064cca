#include "engine/batch/targets.h"

#include "engine/batch/kernel_targets.h"
// After the choice of targets.
#include <hwy/targets.h>

namespace shardwise {

std::vector<VectorTarget> vector_targets() {
  std::vector<VectorTarget> targets;
  for (const std::int64_t id : hwy::SupportedAndGeneratedTargets()) targets.push_back({id, hwy::TargetName(id)});
  return targets;
}

ForcedTarget::ForcedTarget(VectorTarget target) { hwy::SetSupportedTargetsForTest(target.id); }
ForcedTarget::~ForcedTarget() { hwy::SetSupportedTargetsForTest(0); }

}  // namespace shardwise
