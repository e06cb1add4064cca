#include "benchmark/roadmap.h"

#include <functional>

#include "benchmark/advice/alternatives.h"
#include "benchmark/advice/doubts.h"
#include "benchmark/advice/outlook.h"
#include "benchmark/advice/verdicts.h"
#include "benchmark/plan/steps.h"
#include "benchmark/strength/rank.h"
#include "support/parallel.h"

namespace shardwise {
namespace {

void finish_part(Progress& progress) {
  progress.advance();
  progress.throw_if_stopped();
}

}  // namespace

Roadmap advise(Scorer& scorer, Progress& progress) {
  progress.throw_if_stopped();
  progress.begin("planning", 3);
  const Holdings& account = scorer.holdings();
  const PlanOptions& options = scorer.options();
  const Prices prices(account, options);
  const Solution solution = best_build(scorer, prices, {kFullEffort});
  Roadmap roadmap{.generation = account.generation,
                  .play_style = account.play_style,
                  .options = options,
                  .plan = make_plan(scorer, prices, solution),
                  .stops = stops_after(scorer, prices, solution.build)};
  finish_part(progress);

  const Decision decision = decide(scorer, solution, roadmap.plan);
  roadmap.advice = decision.advice;
  roadmap.outlook = decision.outlook;
  finish_part(progress);

  roadmap.before = rank_heroes(scorer, prices.start());
  roadmap.after = decision.build == prices.start() ? roadmap.before : rank_heroes(scorer, decision.build);
  roadmap.heroes = verdicts_on_all(scorer, roadmap);
  finish_part(progress);
  return roadmap;
}

Roadmap make_roadmap(const Account& account, const PlanOptions& options, Depth depth, Progress& progress) {
  Scorer scorer(account, options);
  Roadmap roadmap = advise(scorer, progress);
  if (depth == Depth::Advice) return roadmap;
  const Build planned(after_steps(account, roadmap.plan.steps));
  const Build advised(after_steps(account, roadmap.advice.plan.steps));

  // Each part starts from its own copy of the scores, so that none depends on how the threads happen to run.
  const std::vector<std::function<void(Scorer&)>> parts{
      [&](Scorer& own) { roadmap.doubts = test_doubts(account, own, advised, progress); },
      [&](Scorer& own) { roadmap.ladder = make_ladder(own, planned, roadmap.plan, progress); },
      [&](Scorer& own) { roadmap.recruits = find_recruits(own, planned); }};
  progress.begin("checking", std::ssize(parts));
  parallel_for(parts.size(), [&](std::size_t i) {
    Scorer own = scorer;
    parts[i](own);
    finish_part(progress);
  });
  roadmap.doubts_checked = true;
  return roadmap;
}

Roadmap make_roadmap(const Account& account, const PlanOptions& options, Depth depth) {
  Progress unseen;
  return make_roadmap(account, options, depth, unseen);
}

}  // namespace shardwise
