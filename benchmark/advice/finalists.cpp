#include "benchmark/advice/finalists.h"

#include <fmt/core.h>

#include <list>
#include <valarray>

#include "benchmark/plan/steps.h"
#include "benchmark/strength/rolled.h"
#include "benchmark/wording.h"

namespace shardwise {
namespace {

constexpr std::size_t kMostRunnersUp = 4;
constexpr Effort kEffort{.tolerance = 0.001, .max_work = 4'000};
constexpr int kTrials = 192;
constexpr double kStandardErrorsIn95 = 1.96;

// Those that spend the shards elsewhere. One that merely leaves a step out is no rival.
std::vector<Solution> runners_up(Scorer& scorer, const Prices& prices, const Solution& plan) {
  Build unlimited = plan.build;
  for (const HeroId hero : prices.for_sale()) unlimited.set(hero, StarStep::kMax);
  std::vector<Solution> found;
  for (const HeroId hero : prices.for_sale()) {
    if (prices.cost(hero, plan.build[hero]).general.value == 0) continue;
    for (const int limit : {plan.build[hero] - 1, prices.reach(hero, {})}) {
      const Solution other =
          best_build(scorer, prices, {kEffort, plan.build.with(hero, limit), unlimited.with(hero, limit)});
      const bool differs =
          std::ranges::any_of(prices.for_sale(), [&](HeroId each) { return other.build[each] > plan.build[each]; });
      if (differs && std::ranges::count(found, other.build, &Solution::build) == 0) found.push_back(other);
    }
  }
  std::ranges::stable_sort(found, std::greater{}, &Solution::score);
  if (found.size() > kMostRunnersUp) found.erase(found.begin() + kMostRunnersUp, found.end());
  return found;
}

// The account's score in each trial. A fight that several plans share is rolled once.
class Dice {
 public:
  explicit Dice(Scorer& scorer) : scorer_(scorer) {}

  std::valarray<double> scores(const Build& build) {
    const BestLineups best = Contenders(scorer_, build).lower_to(build);
    std::valarray<double> sum(kTrials);
    for (const Scenario scenario : kEvery<Scenario>) {
      if (scorer_.weights()[scenario] == 0) continue;
      const std::vector<Trial> trials = scorer_.trials(scenario, best[scenario].lineup, build);
      std::valarray<double> mean(kTrials);
      for (const Trial& trial : trials) mean += strengths(trial) / static_cast<double>(trials.size());
      sum += scorer_.weights()[scenario] * std::log(mean);
    }
    return sum;
  }

 private:
  const std::valarray<double>& strengths(const Trial& trial) {
    const auto known = std::ranges::find(rolled_, trial, &decltype(rolled_)::value_type::first);
    if (known != rolled_.end()) return known->second;
    const PlanOptions& options = scorer_.options();
    const std::vector<double> rolled = rolled_strengths(scorer_.arena().dummy(), trial, options.rules,
                                                        options.seed + index_of(trial.scenario), kTrials);
    return rolled_.emplace_back(trial, std::valarray(rolled.data(), rolled.size())).second;
  }

  Scorer& scorer_;
  std::list<std::pair<Trial, std::valarray<double>>> rolled_;
};

}  // namespace

Finalists roll_finalists(Scorer& scorer, const Solution& plan) {
  const Prices prices(scorer.holdings(), scorer.options());
  Dice dice(scorer);
  Finalists finalists;
  for (const Solution& other : runners_up(scorer, prices, plan)) {
    const std::valarray<double> leads = dice.scores(other.build) - dice.scores(plan.build);
    const double mean = leads.sum() / kTrials;
    const double variance = ((leads - mean) * (leads - mean)).sum() / (kTrials - 1);
    const double margin = kStandardErrorsIn95 * std::sqrt(variance / kTrials);
    finalists.push_back({other.build,
                         {.text = purchases_text(purchases_of(prices, other.build)),
                          .expected_lead = gain_between(plan.score, other.score),
                          .rolled_lead = gain_between(0, mean),
                          .margin = gain_between(0, margin),
                          .tie = mean + margin >= 0}});
  }
  return finalists;
}

void add_to(Roadmap& roadmap, const Finalists& finalists) {
  roadmap.trials = kTrials;
  for (const auto& [build, result] : finalists) {
    roadmap.finalists.push_back(result);
    if (!result.tie) continue;
    for (Step& step : roadmap.plan.steps) {
      if (build[step.hero] >= step.to.value) continue;
      step.ties.push_back(fmt::format("With dice, another plan does {} ({:+.2f}% ± {:.2f}): {}.",
                                      result.rolled_lead > result.margin ? "slightly better" : "as well",
                                      result.rolled_lead.points, result.margin.points, result.text));
    }
  }
}

}  // namespace shardwise
