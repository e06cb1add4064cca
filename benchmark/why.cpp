#include "benchmark/why.h"

#include <algorithm>

#include "benchmark/advice/alternatives.h"
#include "benchmark/advice/verdicts.h"
#include "benchmark/plan/steps.h"

namespace shardwise {

Explanation explain(const Account& account, const PlanOptions& options, HeroId hero, Progress& progress) {
  Scorer scorer(account, options);
  Explanation explanation{.roadmap = advise(scorer, progress)};
  const Roadmap& roadmap = explanation.roadmap;
  explanation.hero = verdict_on(scorer, roadmap, hero);
  explanation.crossovers = crossovers_of(scorer, Build(account), hero);
  explanation.crossovers_after = crossovers_of(scorer, Build(after_steps(account, roadmap.advice.plan.steps)), hero);
  explanation.recruit = recruit_of(scorer, Build(after_steps(account, roadmap.plan.steps)), hero);
  const auto ranked = std::ranges::find(roadmap.before.heroes, hero, &RankedHero::hero);
  if (ranked != roadmap.before.heroes.end()) explanation.today = *ranked;
  return explanation;
}

}  // namespace shardwise
