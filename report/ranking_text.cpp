#include "report/ranking_text.h"

#include <fmt/core.h>

#include "account/notation.h"
#include "benchmark/wording.h"

namespace shardwise {
namespace {

std::string lineups_text(const Ranking& ranking) {
  constexpr std::string_view kRow = "{:<13}{:>7}{:>13}  {:<29}{}\n";
  std::string text = fmt::format(kRow, "Scenario", "Weight", "Strength", "Best lineup", "Best split");
  for (const Scenario scenario : kEvery<Scenario>) {
    const ScenarioResult& result = ranking.scenarios[scenario];
    const auto& best = result.best_split;
    const std::string split =
        best ? fmt::format("{} ({} on {})", split_text(best->split), gain_text(best->gain), split_text(result.split))
             : "the captain's";
    text += fmt::format(kRow, title_of(scenario), fmt::format("{:.0f}%", result.weight.points),
                        troops_text(result.strength), names_text(result.leaders), split);
  }
  text += "\n";
  for (const Scenario scenario : {Scenario::Rally, Scenario::Garrison}) {
    text +=
        fmt::format("Usual joiners in {}: {}\n", phrase_of(scenario), names_text(ranking.scenarios[scenario].joiners));
  }
  return text;
}

std::string heroes_text(const Ranking& ranking) {
  constexpr std::string_view kRow = "{:>2}  {:<11}{:<10}{:<13}{:>11}";
  std::string text = fmt::format(kRow, "", "Hero", "Class", "Stars", "Strength");
  for (const Scenario scenario : kEvery<Scenario>) text += fmt::format("{:>10}", title_text(scenario));
  int place = 0;
  for (const RankedHero& row : ranking.heroes) {
    const Hero& hero = hero_of(row.hero);
    text += "\n" + fmt::format(kRow, ++place, hero.name, name_of(hero.troop_class), stars_text(row.star_step),
                               troops_text(row.strength));
    for (const HeroScore& score : row.scenarios) {
      text += fmt::format("{:>10}", score.fielded ? "best" : fmt::format("{:.1f}%", score.of_best.points));
    }
  }
  return text + "\n\nA hero's figures are those of the best lineup with that hero in it, against your best.\n";
}

std::string step_text(const Step& step) {
  return fmt::format("  {} to {}: {} ({} own, {} general), {}\n    {}\n",
                     step.unlock_shards.value > 0 ? "Locked" : stars_text(step.from), stars_text(step.to),
                     shards_text(step.shards), step.own_shards.value, step.general_shards.value, gain_text(step.gain),
                     step.reason);
}

}  // namespace

std::string ranking_text(const Ranking& ranking) {
  return fmt::format("Strength {}: the size of a standard army that the best lineups just beat.\n\n{}\n{}",
                     troops_text(ranking.strength), lineups_text(ranking),
                     ranking.heroes.empty() ? "No hero is owned.\n" : heroes_text(ranking));
}

std::string explanation_text(const Explanation& explanation) {
  const Hero& hero = hero_of(explanation.hero);
  const HeroAdvice& advice = explanation.advice;
  std::string text = explanation.caveat.empty() ? "" : explanation.caveat + "\n\n";
  text +=
      fmt::format("{} ({} {}, {}): {}\n{}\n", hero.name, name_of(hero.rarity), name_of(hero.troop_class),
                  advice.locked ? "not recruited" : stars_text(advice.now), title_text(advice.verdict), advice.reason);
  if (!explanation.steps.empty()) text += "\nIn the plan\n";
  for (const Step& step : explanation.steps) text += step_text(step);

  text += fmt::format("\nToday, {}\n", hero.name);
  std::string later;
  for (const Scenario scenario : kEvery<Scenario>) {
    const Crossover& now = advice.crossovers[scenario];
    const bool trails = explanation.today && now.standing == Standing::Overtakes;
    text += fmt::format("  {:<13}{}{}\n", title_of(scenario),
                        trails ? fmt::format("stands at {} of your best and ",
                                             percent_text(explanation.today->scenarios[scenario].of_best))
                               : "",
                        now.text);
    if (const std::string& after = advice.crossovers_after[scenario].text; after != now.text) {
      later += fmt::format("  {:<13}{}\n", title_of(scenario), after);
    }
  }
  if (!later.empty()) text += fmt::format("\nAfter the plan, {}\n{}", hero.name, later);
  if (!explanation.obtained_by.empty())
    text += fmt::format("\n{}'s shards come from {}.\n", hero.name, explanation.obtained_by);
  if (!hero.takes_general_shards) text += "General shards cannot be used on this hero.\n";
  return text;
}

}  // namespace shardwise
