// `shardwise read` against one whole-page Tesseract pass, on the same real screenshots in the same run.
#include <fmt/core.h>

#include <cstdio>
#include <map>

#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/cost.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using Files = std::vector<std::string>;

test::Cost cost_of(const std::filesystem::path& program, const Files& files, const Files& options = {}) {
  Files command{program, "read", "--json"};
  for (const Files* words : {&files, &options}) command.append_range(*words);
  return test::cost_of(command);
}

void measure() {
  const std::filesystem::path folder = test::shared_path("screenshots");
  const std::filesystem::path ours = test::built_path("shardwise");
  std::map<std::string, Files> by_screen;
  Files all;
  for (const JsonInput& label : JsonInput::parse(read_file(folder / "labels.json"), "labels.json").members()) {
    by_screen[label.at("screen").text()].push_back(all.emplace_back(folder / label.key()));
  }
  const auto each_ms = [](const std::filesystem::path& program, const Files& files) {
    return 1000 * cost_of(program, files).cpu_seconds / static_cast<double>(files.size());
  };

  fmt::print("CPU time a screenshot, start-up and decoding included\n");
  for (const auto& [screen, files] : by_screen)
    fmt::print("  {:16} {:3} files {:5.0f} ms\n", screen, files.size(), each_ms(ours, files));

  const double one_thread = cost_of(ours, all, {"--threads", "1"}).wall_seconds;
  const test::Cost every_core = cost_of(ours, all);
  fmt::print("All {} files: {:.2f} s on one thread, {:.2f} s on every core, at most {} MB\n", all.size(), one_thread,
             every_core.wall_seconds, every_core.peak_megabytes);

  const Files& reports = by_screen.at("report_stats");
  const double baseline = each_ms(test::shared_path("tools/baseline_reader.py"), reports);
  const double shardwise = each_ms(ours, reports);
  fmt::print("report_stats: {:.0f} ms against the baseline's {:.0f} ms, {:.1f} times faster\n", shardwise, baseline,
             baseline / shardwise);
}

}  // namespace
}  // namespace shardwise

int main() try { shardwise::measure(); } catch (const std::exception& error) {
  std::fprintf(stderr, "read_speed: %s\n", error.what());
  return 1;
}
