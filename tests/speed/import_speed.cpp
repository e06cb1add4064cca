// `shardwise import` on the usual folder and on ten times as many screenshots: time and peak memory.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "support/files.h"
#include "tests/harness/cost.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;

void measure() {
  std::vector<fs::path> originals;
  for (const auto& entry : fs::recursive_directory_iterator(test::shared_path("sample-player"))) {
    if (entry.is_regular_file()) originals.push_back(entry.path());
  }
  std::ranges::sort(originals);

  for (const std::size_t copies : {4, 43}) {
    const test::ScratchFolder scratch;
    for (std::size_t copy = 0; copy < copies; ++copy) {
      for (const fs::path& original : originals) {
        // Padding after the picture makes each copy a file of its own, which has to be read.
        write_file(scratch / "shots" / fmt::format("{}-{}", copy, original.filename().string()),
                   read_file(original) + std::string(copy, '\0'));
      }
    }
    const test::Cost cost =
        test::cost_of({test::built_path("shardwise"), "import", scratch / "shots", "-o", scratch / "account.json"});
    fmt::print("{:3} screenshots: {:5.1f} s of CPU, {:5.1f} s in all, at most {} MB\n", copies * originals.size(),
               cost.cpu_seconds, cost.wall_seconds, cost.peak_megabytes);
  }
}

}  // namespace
}  // namespace shardwise

int main() try { shardwise::measure(); } catch (const std::exception& error) {
  std::fprintf(stderr, "import_speed: %s\n", error.what());
  return 1;
}
