#pragma once

#include <string>
#include <vector>

namespace shardwise::test {

struct Cost {
  double cpu_seconds = 0;
  double wall_seconds = 0;
  long peak_megabytes = 0;  // of the hungriest program run so far
};

// Runs a program for the timing programs. Throws with its complaint when it fails.
Cost cost_of(const std::vector<std::string>& command);

}  // namespace shardwise::test
