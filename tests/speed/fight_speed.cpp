// `shardwise fight` on a battle of six heroes, against the NumPy batch's heroless fights in the same run.
#include <fmt/core.h>

#include <cstdio>
#include <ctime>

#include "engine/batch/targets.h"
#include "engine/battle/battle_file.h"
#include "engine/rolled/monte_carlo.h"
#include "support/files.h"
#include "tests/harness/cost.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

constexpr int kTrials = 200'000;

void time_each_target(const std::string& file) {
  const Matchup matchup = compile(read_battle(JsonInput::parse(read_file(file), file)), {});
  std::vector<Outcome> outcomes(kTrials);
  for (const VectorTarget target : vector_targets()) {
    const ForcedTarget forced(target);
    const std::clock_t start = std::clock();
    run_trials(matchup, kDefaultSeed, 0, outcomes);
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    fmt::print("  the kernel alone on {}: {:.0f} fights a second\n", target.name, kTrials / seconds);
  }
}

void measure() {
  const std::string program = test::built_path("shardwise");
  const std::string file = test::shared_path("battles/speed-heroes.json");
  const test::ProgramRun numpy = test::run_program({test::shared_path("tools/baseline_numpy.py")});
  const double baseline = JsonInput::parse(numpy.out, "baseline_numpy.py").at("fights_per_second").number();
  const double ours =
      kTrials /
      test::cost_of({program, "fight", file, "--trials", std::to_string(kTrials), "--threads", "1"}).cpu_seconds;
  fmt::print("Monte Carlo, one thread, CPU time with start-up: {:.0f} fights a second\n", ours);
  fmt::print("The baseline: {:.0f}. Ours is {:.2f} times that; the target is 0.8\n", baseline, ours / baseline);
  time_each_target(file);

  const auto milliseconds = [](const std::vector<std::string>& command) {
    return 1000 * test::cost_of(command).cpu_seconds;
  };
  fmt::print("Expected mode: {:.0f} ms\n", milliseconds({program, "fight", file}));
  fmt::print("200 trials with a log: {:.0f} ms\n", milliseconds({program, "fight", file, "--monte-carlo", "--log"}));
  fmt::print("validate battles.jsonl: {:.0f} ms\n",
             milliseconds({program, "validate", test::shared_path("battles/battles.jsonl")}));
}

}  // namespace
}  // namespace shardwise

int main() try { shardwise::measure(); } catch (const std::exception& error) {
  std::fprintf(stderr, "fight_speed: %s\n", error.what());
  return 1;
}
