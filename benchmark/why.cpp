#include "benchmark/why.h"

#include <fmt/core.h>

#include <algorithm>

#include "benchmark/wording.h"

namespace shardwise {

Explanation explain(Account account, const PlanOptions& options, HeroId hero) {
  const Hero& who = hero_of(hero);
  Explanation explanation{.hero = hero,
                          .seen = !account.heroes.try_emplace(hero, AccountHero{.locked = true}).second,
                          .obtained_by = channels_text(who, std::max(account.generation, who.generation))};
  if (who.generation > account.generation) {
    explanation.caveat = fmt::format("{} is of generation {}, which is not out on your server (generation {}).",
                                     who.name, who.generation, account.generation);
  } else if (!explanation.seen) {
    explanation.caveat = fmt::format(
        "{} was not seen, so your roadmap leaves this hero out. What follows supposes that you "
        "have yet to recruit them; otherwise add --set {}.stars=3.",
        who.name, who.key);
  }
  const Roadmap roadmap = make_roadmap(account, options, Depth::Brief);
  explanation.advice = *std::ranges::find(roadmap.heroes, hero, &HeroAdvice::hero);
  std::ranges::copy_if(roadmap.plan.steps, std::back_inserter(explanation.steps),
                       [&](const Step& step) { return step.hero == hero; });
  const auto ranked = std::ranges::find(roadmap.before.heroes, hero, &RankedHero::hero);
  if (ranked != roadmap.before.heroes.end()) explanation.today = *ranked;
  return explanation;
}

}  // namespace shardwise
