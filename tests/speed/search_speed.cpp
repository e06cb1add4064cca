// `splits` against the NumPy baseline in the same run, `counter` on a full roster, and the pruning against exhaustive
// search. The argument is the number of seeded rosters.
#include <fmt/core.h>
#include <oneapi/tbb/global_control.h>

#include <atomic>
#include <chrono>
#include <cstdio>

#include "engine/battle/battle_file.h"
#include "search/splits.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/text.h"
#include "tests/harness/cost.h"
#include "tests/harness/testing.h"
#include "tests/search/small_searches.h"

namespace shardwise {
namespace {

using Arguments = std::vector<std::string>;

constexpr int kRuns = 5;
constexpr int kDefaultRosters = 300;

Arguments shardwise_with(Arguments words) {
  words.insert(words.begin(), test::built_path("shardwise"));
  words.emplace_back("--json");
  return words;
}

JsonInput output_of(const Arguments& command) {
  return JsonInput::parse(test::run_program(command).out, command.front());
}

test::Cost median_cost(const Arguments& command) {
  std::vector<test::Cost> costs(kRuns);
  for (test::Cost& cost : costs) cost = test::cost_of(command);
  std::ranges::sort(costs, {}, &test::Cost::wall_seconds);
  return costs[kRuns / 2];
}

void print_findings(std::string_view who, const JsonInput& output) {
  fmt::print("  {:18} {} candidates, {} wins, best margin {}\n", who, output.at("candidates").text(),
             output.at("wins").text(), output.at("best_margin").text());
}

void measure_splits() {
  const auto splits = [](const char* step, const char* threads) {
    return shardwise_with(
        {"splits", test::shared_path("battles/speed-splits.json"), "--step", step, "--threads", threads});
  };
  const JsonInput baseline = output_of({test::shared_path("tools/baseline_numpy.py")});
  fmt::print("splits --step 224\n");
  print_findings("shardwise", output_of(splits("224", "1")));
  print_findings("baseline_numpy.py", baseline);

  const double baseline_rate = baseline.at("fights_per_second").number();
  for (const char* step : {"40", "10"}) {
    const test::Cost one = median_cost(splits(step, "1"));
    const test::Cost two = median_cost(splits(step, "2"));
    const double rate = output_of(splits(step, "2")).at("candidates").number() / one.cpu_seconds;
    fmt::print("splits --step {}, start-up included\n", step);
    fmt::print("  one thread: {:.1f} million fights a CPU second, {:.1f} times the baseline's {:.2f} million\n",
               rate / 1e6, rate / baseline_rate, baseline_rate / 1e6);
    fmt::print("  two threads: {:.3f} s against {:.3f} s, {:.2f} times one\n", two.wall_seconds, one.wall_seconds,
               one.wall_seconds / two.wall_seconds);
  }
}

// The survey alone, without the start of the program, which no second thread can share.
void measure_threads() {
  const Battle battle =
      read_battle(JsonInput::parse(read_file(test::shared_path("battles/speed-splits.json")), "battle"));
  const auto median_seconds = [&](std::size_t threads) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    std::array<double, kRuns> seconds{};
    for (double& each : seconds) {
      Progress progress;
      const auto start = std::chrono::steady_clock::now();
      survey_splits(battle, Troops{40}, {}, progress);
      each = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(seconds);
    return seconds[kRuns / 2];
  };
  const double one = median_seconds(1);
  const double two = median_seconds(2);
  fmt::print("splits --step 40, without start-up\n  two threads: {:.3f} s against {:.3f} s, {:.2f} times one\n", two,
             one, one / two);
}

void measure_search(const char* command, const std::string& account, const char* enemy, bool hidden = false) {
  Arguments words = shardwise_with(
      {command, test::shared_path("accounts/" + account), "--against", test::shared_path("battles") / enemy});
  if (hidden) words.insert(words.end(), {"--enemy", "leaders=unknown,joiners=unknown"});
  const test::Cost cost = median_cost(words);
  fmt::print("{} {} --against {}{}: {} candidates in {:.2f} s ({:.2f} s of CPU), at most {} MB\n", command, account,
             enemy, hidden ? ", heroes unknown" : "", grouped(output_of(words).at("candidates").count(0, INT64_MAX)),
             cost.wall_seconds, cost.cpu_seconds, cost.peak_megabytes);
}

// Whether pruning always found the best.
bool compare_with_exhaustive_search(std::size_t rosters) {
  std::atomic<std::size_t> same = 0;
  parallel_for(rosters, [&](std::size_t seed) {
    const bool many_joiners = seed % 10 == 0;
    const SearchRequest request = many_joiners ? test::small_search(seed, 3, 16) : test::small_search(seed, 6, 6);
    const LineupSpace space(request);
    const double pruned = test::pruned_margins(request, space, 1).front();
    const double best = test::exhaustive_margins(request, space).front();
    if (pruned == best) {
      ++same;
    } else {
      fmt::print("  seed {}: a margin of {} against {}\n", seed, pruned, best);
    }
  });
  fmt::print("Pruned against exhaustive search: the same best on {} of {} rosters\n", same.load(), rosters);
  return same == rosters;
}

}  // namespace
}  // namespace shardwise

int main(int argc, char** argv) try {
  using namespace shardwise;
  const std::size_t rosters = argc > 1 ? parse_count(argv[1], 0, 100'000) : kDefaultRosters;
  // The searches come first, so that the peak of memory is theirs and not the baseline's.
  measure_search("counter", "gen2-free.json", "speed-splits.json");
  measure_search("counter", "gen4-spender.json", "speed-heroes.json");
  measure_search("counter", "gen7-everything.json", "speed-counter.json");
  measure_search("counter", "gen7-everything.json", "speed-counter.json", true);
  measure_search("defend", "gen7-everything.json", "speed-counter.json");
  measure_splits();
  measure_threads();
  return compare_with_exhaustive_search(rosters) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "search_speed: %s\n", error.what());
  return 1;
}
