#include "benchmark/upgrades/gauge.h"

#include <algorithm>

#include "account/fighter.h"
#include "benchmark/strength/setup.h"
#include "peel/compose.h"
#include "support/parallel.h"

namespace shardwise {

std::vector<Scenario> Gauge::led_scenarios() const {
  std::vector<Scenario> scenarios;
  std::ranges::copy_if(kEvery<Scenario>, std::back_inserter(scenarios),
                       [&](Scenario scenario) { return is_led(scenario) && scorer_.weights()[scenario] > 0; });
  return scenarios;
}

Gauge::Gauge(const Holdings& holdings, const PlanOptions& options)
    : scorer_(holdings, options), of_base_(scorer_.best_lineups(Build(holdings))) {}

void Gauge::rebase(const Holdings& holdings) {
  scorer_ = scorer_.for_account(holdings);
  of_base_ = scorer_.best_lineups(Build(holdings));
}

double Gauge::choose_lineups(const Holdings& holdings) {
  const Build build(holdings);
  last_ = of_base_;
  if (!(holdings == scorer_.holdings())) {
    // Gear serves whoever leads, so another lineup hardly gains twice what the best one does.
    constexpr double kLeastMargin = 0.01;
    ByScenario<std::vector<Lineup>> close;
    for (const Scenario scenario : led_scenarios()) {
      const double gain = scorer_.rescore(scenario, of_base_[scenario], holdings) - of_base_[scenario].score;
      for (const Candidate& candidate : scorer_.surveyed(scenario, build)) {
        if (scorer_.result_of(scenario, candidate).score < of_base_[scenario].score - gain - kLeastMargin) break;
        close[scenario].push_back(candidate.lineup());
      }
    }
    const auto is_close = [&](Scenario scenario, const Lineup& lineup) {
      return close[scenario].empty() ? lineup == of_base_[scenario].lineup
                                     : std::ranges::contains(close[scenario], lineup);
    };
    last_ = scorer_.for_account(holdings).best_lineups(build, {.shortlist = is_close});
  }
  for (const Scenario scenario : led_scenarios()) {
    const ScoredLineup& best = last_[scenario];
    const auto is_same = [&](const ScoredLineup& known) { return is_same_march(known, best); };
    if (std::ranges::none_of(known_[scenario], is_same)) known_[scenario].push_back(best);
  }
  return scorer_.weighted(last_);
}

bool Gauge::leads(HeroId hero) const {
  return std::ranges::any_of(led_scenarios(), [&](Scenario scenario) { return last_[scenario].lineup.contains(hero); });
}

std::vector<double> Gauge::scores(std::size_t count, const std::function<Holdings(std::size_t)>& variant) const {
  const std::vector<Scenario> scenarios = led_scenarios();
  std::vector<double> scores(count);
  parallel_for(count, [&](std::size_t i) {
    const Holdings holdings = variant(i);
    BestLineups best = last_;
    for (const Scenario scenario : scenarios) {
      best[scenario].score = kNoScore;
      for (const ScoredLineup& known : known_[scenario]) {
        best[scenario].score = std::max(best[scenario].score, scorer_.rescore(scenario, known, holdings));
      }
    }
    scores[i] = scorer_.weighted(best);
  });
  return scores;
}

Panel Gauge::gains_of_points(const Holdings& holdings, Percent points) const {
  constexpr std::size_t kFigures = kCountOf<TroopClass> * kCountOf<Stat>;
  const auto figure = [](Panel& panel, std::size_t i) -> Percent& {
    return panel.values.at(i / kCountOf<Stat>).values.at(i % kCountOf<Stat>);
  };
  const std::vector<double> found = scores(kFigures + 1, [&](std::size_t i) {
    Holdings more = holdings;
    if (i < kFigures) figure(more.bonus, i) += points;
    return more;
  });
  Panel gains;
  for (std::size_t i = 0; i < kFigures; ++i) figure(gains, i) = gain_between(found.back(), found[i]);
  return gains;
}

Panel Gauge::usual_panel(const Holdings& holdings) const {
  const std::vector<Scenario> scenarios = led_scenarios();
  Panel mean;
  for (const Scenario scenario : scenarios) {
    const Panel panel = compose(holdings.bonus, layers_of(holdings, last_[scenario].lineup.members(), Role::Solo), {});
    for (const TroopClass line : kEvery<TroopClass>) {
      for (const Stat stat : kEvery<Stat>) mean[line][stat] += panel[line][stat] * (1.0 / scenarios.size());
    }
  }
  return mean;
}

}  // namespace shardwise
