#include <benchmark/benchmark.h>

#include "benchmark/plan/optimiser.h"
#include "benchmark/roadmap.h"
#include "tests/account/account_files.h"
#include "tests/benchmark/seeded_accounts.h"
#include "tests/harness/locations.h"

namespace shardwise {
namespace {

Account spender() { return test::account_at(test::shared_path("accounts/gen4-spender.json")); }

void time_roadmap(benchmark::State& state, const Account& account, Depth depth) {
  for ([[maybe_unused]] const auto pass : state) {
    const Proof proof = make_roadmap(account, {}, depth).plan.proof;
    state.counters["bound_percent"] = proof.bound.points;
    state.counters["nodes"] = static_cast<double>(proof.nodes);
  }
}

void roadmap_of_gen4_spender(benchmark::State& state) { time_roadmap(state, spender(), Depth::Full); }
void advice_of_gen4_spender(benchmark::State& state) { time_roadmap(state, spender(), Depth::Advice); }

void roadmap_of_all_at_zero(benchmark::State& state) {
  time_roadmap(state, test::account_at(test::shared_path("faults/accounts/all-at-zero.json")), Depth::Full);
}

// The argument is the highest star step that a hero starts from.
void roadmap_of_37_heroes_and_5000_shards(benchmark::State& state) {
  time_roadmap(state, test::full_roster(1, static_cast<int>(state.range(0))), Depth::Full);
}

void rank_of_37_heroes(benchmark::State& state) {
  const Account account = test::full_roster(1, StarStep::kMax);
  for ([[maybe_unused]] const auto pass : state) benchmark::DoNotOptimize(rank_heroes(account));
}

// The search alone, on rosters of every kind.
void best_plans_of_30_full_rosters(benchmark::State& state) {
  for ([[maybe_unused]] const auto pass : state) {
    for (int seed = 1; seed <= 30; ++seed) {
      Account account = test::full_roster(seed, StarStep::kPetalsPerStar * (seed % 6));
      account.general_shards[Rarity::Mythic] = {std::array{500, 1'000, 2'000, 3'000, 5'000}[seed % 5]};
      Scorer scorer(account, {});
      const Solution best = best_build(scorer, Prices(account, {}), {kFullEffort});
      const auto keep_largest = [&](const char* name, double value) {
        state.counters[name] = std::max(state.counters[name].value, value);
      };
      keep_largest("widest_bound_percent", gain_between(best.score, best.bound).points);
      keep_largest("most_nodes", static_cast<double>(best.nodes));
      state.counters["proven"] += static_cast<double>(best.proven());
    }
  }
}

void in_milliseconds(benchmark::internal::Benchmark* timing) {
  timing->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
}

BENCHMARK(roadmap_of_gen4_spender)->Apply(in_milliseconds);
BENCHMARK(advice_of_gen4_spender)->Apply(in_milliseconds);
BENCHMARK(roadmap_of_all_at_zero)->Apply(in_milliseconds);
BENCHMARK(roadmap_of_37_heroes_and_5000_shards)->Arg(0)->Arg(12)->Arg(24)->Apply(in_milliseconds);
BENCHMARK(rank_of_37_heroes)->Apply(in_milliseconds);
BENCHMARK(best_plans_of_30_full_rosters)->Apply(in_milliseconds);

}  // namespace
}  // namespace shardwise

BENCHMARK_MAIN();
