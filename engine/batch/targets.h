#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace shardwise {

// An instruction set that the batch kernels are built for.
struct VectorTarget {
  std::int64_t id = 0;
  std::string_view name;
};

// Those that this machine runs, best first. The kernels use the best.
std::vector<VectorTarget> vector_targets();

// Makes every thread use one target while it lives, so that tests and timings can reach the lesser ones.
class ForcedTarget {
 public:
  explicit ForcedTarget(VectorTarget target);
  ForcedTarget(const ForcedTarget&) = delete;
  ForcedTarget& operator=(const ForcedTarget&) = delete;
  ~ForcedTarget();
};

}  // namespace shardwise
