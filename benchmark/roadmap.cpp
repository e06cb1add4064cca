#include "benchmark/roadmap.h"

#include <fmt/core.h>

#include "benchmark/advice/alternatives.h"
#include "benchmark/advice/doubts.h"
#include "benchmark/advice/finalists.h"
#include "benchmark/advice/outlook.h"
#include "benchmark/advice/verdicts.h"
#include "benchmark/plan/steps.h"
#include "benchmark/strength/rank.h"
#include "support/parallel.h"

namespace shardwise {
namespace {

std::vector<std::string> notes_on(const Holdings& holdings) {
  std::vector<std::string> notes;
  const std::vector<HeroId> owned = holdings.owned_heroes();
  for (const TroopClass line : kEvery<TroopClass>) {
    if (std::ranges::none_of(owned, [&](HeroId hero) { return hero_of(hero).troop_class == line; })) {
      notes.push_back(fmt::format("No recruited {} hero was seen, so that slot is empty today.", name_of(line)));
    }
  }
  for (const auto& [id, seen] : holdings.heroes) {
    if (const Hero& hero = hero_of(id); hero.generation > holdings.generation) {
      notes.push_back(
          fmt::format("{} is of generation {}, but your server is given as generation {}, so no shards are "
                      "planned for this hero. Check the generation.",
                      hero.name, hero.generation, holdings.generation));
    }
  }
  return notes;
}

}  // namespace

Roadmap make_roadmap(const Account& account, const PlanOptions& options, Depth depth) {
  Scorer scorer(account, options);
  const Prices prices(account, options);
  const Solution solution = best_build(scorer, prices, {kFullEffort});
  const Plan plan = make_plan(scorer, prices, solution);
  Roadmap roadmap{.generation = account.generation,
                  .play_style = account.play_style,
                  .options = options,
                  .plan = plan,
                  .before = rank_heroes(scorer, prices.start()),
                  .after = rank_heroes(scorer, solution.build),
                  .notes = notes_on(account)};
  if (depth == Depth::Brief) {
    add_verdicts(roadmap, scorer);
    return roadmap;
  }

  // Each part starts from its own copy of the scores, so that none depends on how the threads happen to run.
  Replans replans;
  Finalists finalists;
  const std::vector<std::function<void(Scorer&)>> parts{
      [&](Scorer& own) { roadmap.outlook = make_outlook(own, solution); },
      [&](Scorer& own) { roadmap.ladder = make_ladder(own, solution, plan); },
      [&](Scorer& own) { add_verdicts(roadmap, own); },
      [&](Scorer& own) { roadmap.prospects = find_prospects(own, solution); },
      [&](Scorer& own) { finalists = roll_finalists(own, solution); },
      [&](Scorer& own) { roadmap.widgets = rank_widgets(own, after_steps(account, plan.steps), roadmap.after); },
      [&](Scorer& own) { replans = replan_under_doubts(account, own, solution); }};
  parallel_for(parts.size(), [&](std::size_t i) {
    Scorer own = scorer;
    parts[i](own);
  });

  add_to(roadmap, replans);
  add_to(roadmap, finalists);
  std::ranges::find(roadmap.ladder, true, &Rung::in_hand)->plan.stop_reason = roadmap.plan.stop_reason;
  return roadmap;
}

}  // namespace shardwise
