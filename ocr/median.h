#pragma once

#include <algorithm>
#include <vector>

namespace shardwise::ocr {

// There must be at least one value.
inline float median_of(std::vector<float> values) {
  std::ranges::sort(values);
  return (values.at(values.size() / 2) + values[(values.size() - 1) / 2]) / 2;
}

}  // namespace shardwise::ocr
