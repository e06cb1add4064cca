// `shardwise read` against one whole-page Tesseract pass, on the same real screenshots in the same run.
#include <fmt/core.h>
#include <sys/resource.h>

#include <chrono>
#include <cstdio>
#include <map>

#include "game/io/files.h"
#include "game/io/json_input.h"
#include "tests/support/testing.h"

namespace shardwise {
namespace {

using Files = std::vector<std::string>;

struct Cost {
  double cpu_seconds;
  double wall_seconds;
};

rusage children_so_far() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return usage;
}

double cpu_seconds(const rusage& usage) {
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

Cost cost_of(const std::filesystem::path& program, const Files& files, const Files& options = {}) {
  Files command{program, "read", "--json"};
  for (const Files* words : {&files, &options}) command.insert(command.end(), words->begin(), words->end());
  const double cpu_before = cpu_seconds(children_so_far());
  const auto start = std::chrono::steady_clock::now();
  const test::ProgramRun run = test::run_program(command);
  if (run.status != 0) throw std::runtime_error(run.err);
  return {cpu_seconds(children_so_far()) - cpu_before,
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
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
  const double every_core = cost_of(ours, all).wall_seconds;
  fmt::print("All {} files: {:.2f} s on one thread, {:.2f} s on every core, at most {} MB\n", all.size(), one_thread,
             every_core, children_so_far().ru_maxrss / 1024);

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
