#include "benchmark/compare.h"

#include <algorithm>
#include <cmath>

#include "account/fighter.h"
#include "benchmark/strength/scorer.h"
#include "benchmark/strength/setup.h"
#include "engine/rolled/trial_summary.h"
#include "support/parallel.h"

namespace shardwise {
namespace {

constexpr std::int64_t kTrials = 2'000;

Fighter fighter_in(Scenario scenario, const Holdings& holdings, const ComparedBuild& build, const Rules& rules) {
  const BuildInScenario& best = build.scenarios[scenario];
  TroopShares shares;
  std::ranges::copy(best.split, shares.begin());
  return make_fighter(holdings,
                      {best.leaders, {}, divide_troops(holdings.troops.march, shares), setup_of(scenario).role}, rules);
}

}  // namespace

Comparison compare_builds(const Holdings& first, const Holdings& second, const PlanOptions& options) {
  Comparison comparison{.weights = weights_of(first.play_style, options),
                        .generation = std::max(first.generation, second.generation),
                        .generations_differ = first.generation != second.generation};
  comparison.styles_differ = comparison.weights != weights_of(second.play_style, options);
  // Every scenario is shown, whatever it counts for.
  PlanOptions every_scenario = options;
  every_scenario.weights.emplace().values.fill(1);
  std::array<Holdings, 2> accounts{first, second};
  std::array<BestLineups, 2> best;
  parallel_for(accounts.size(), [&](std::size_t i) {
    accounts[i].generation = comparison.generation;
    best[i] = Scorer(accounts[i], every_scenario).best_lineups(Build(accounts[i]));
  });

  std::array<double, 2> scores{};
  for (const Scenario scenario : kEvery<Scenario>) {
    comparison.scenario_gains[scenario] = gain_between(best[0][scenario].score, best[1][scenario].score);
    for (std::size_t i = 0; i < accounts.size(); ++i) {
      const ScoredLineup& lineup = best[i][scenario];
      comparison.builds[i].scenarios[scenario] = {std::exp(lineup.score), lineup.lineup.members(), lineup.split};
      scores[i] += comparison.weights[scenario] * lineup.score;
    }
  }
  comparison.gain = gain_between(scores[0], scores[1]);
  for (std::size_t i = 0; i < accounts.size(); ++i) {
    const Battle battle{fighter_in(Scenario::Solo, accounts[i], comparison.builds[i], options.rules),
                        fighter_in(Scenario::Defence, accounts[1 - i], comparison.builds[1 - i], options.rules)};
    const TrialSummary trials = summarise(run_trials(compile(battle, options.rules), kDefaultSeed, kTrials));
    comparison.builds[i].strength = std::exp(scores[i]);
    comparison.builds[i].attacking = {trials.sides[Side::Attacker].win_rate, accounts[i].troops.march,
                                      accounts[1 - i].troops.march};
  }
  return comparison;
}

}  // namespace shardwise
