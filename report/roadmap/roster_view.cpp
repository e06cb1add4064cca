#include <fmt/core.h>

#include <algorithm>

#include "account/notation.h"
#include "game/wording.h"
#include "report/roadmap/views.h"

namespace shardwise {
namespace {

Json hero_view(const HeroAdvice& advice) {
  const Hero& hero = hero_of(advice.hero);
  const auto crossover_view = [&](Scenario scenario) {
    return Json::object({{"scenario", title_of(scenario)}, {"text", advice.crossovers[scenario].text}});
  };
  return Json::object({{"hero", hero.name},
                       {"rarity", hero.rarity},
                       {"class", hero.troop_class},
                       {"from", advice.locked ? "locked" : stars_text(advice.now)},
                       {"to", advice.verdict == Verdict::Develop ? stars_text(advice.target) : ""},
                       {"from_step", advice.now},
                       {"to_step", advice.target},
                       {"reason", advice.reason},
                       {"crossover", advice.crossover_summary},
                       {"crossovers", Json::array(kEvery<Scenario>, crossover_view)}});
}

Json verdicts_view(const std::vector<HeroAdvice>& heroes) {
  Json groups = Json::array();
  for (const Verdict verdict : kEvery<Verdict>) {
    Json members = Json::array();
    std::vector<HeroId> ids;
    for (const HeroAdvice& advice : heroes) {
      if (advice.verdict != verdict) continue;
      members.push(hero_view(advice));
      ids.push_back(advice.hero);
    }
    if (ids.empty()) continue;
    groups.push(Json::object({{"verdict", title_text(verdict)},
                              {"kind", verdict},
                              {"folded", verdict == Verdict::SetAside},
                              {"names", names_text(ids)},
                              {"heroes", members}}));
  }
  return groups;
}

// Shades are spent on the top of the range, where the choices are.
int shade_of(Percent of_best) {
  constexpr std::array kLeastOfShade{70.0, 80.0, 90.0, 96.0};
  return static_cast<int>(std::ranges::count_if(kLeastOfShade, [&](double least) { return of_best.points >= least; }));
}

Json heat_row(const RankedHero& ranked) {
  const auto cell = [](const HeroScore& score) {
    return Json::object({{"score", fmt::format("{:.0f}", score.of_best.points)},
                         {"shade", shade_of(score.of_best)},
                         {"fielded", score.fielded}});
  };
  const Hero& hero = hero_of(ranked.hero);
  return Json::object(
      {{"hero", hero.name}, {"class", hero.troop_class}, {"cells", Json::array(ranked.scenarios, cell)}});
}

Json lineup_view(const Roadmap& roadmap, Scenario scenario) {
  const ScenarioResult& now = roadmap.before.scenarios[scenario];
  const ScenarioResult& after = roadmap.after.scenarios[scenario];
  Json best_split;
  if (now.best_split && now.best_split->split != now.split) {
    best_split =
        Json::object({{"split", split_text(now.best_split->split)}, {"gain", gain_text(now.best_split->gain)}});
  }
  return Json::object({{"scenario", title_of(scenario)},
                       {"short", title_text(scenario)},
                       {"description", description_of(scenario)},
                       {"weight", fmt::format("{:.0f}%", now.weight.points)},
                       {"joining", scenario == Scenario::Joining},
                       {"leaders", names_text(now.leaders)},
                       {"leaders_after", after.leaders == now.leaders ? "" : names_text(after.leaders)},
                       {"joiners", now.joiners.empty() ? "" : names_text(now.joiners)},
                       {"split", split_text(now.split)},
                       {"best_split", best_split},
                       {"before", troops_text(now.strength)},
                       {"after", after.strength == now.strength ? "" : troops_text(after.strength)}});
}

Json widget_view(const WidgetAdvice& advice) {
  return Json::object({{"hero", hero_of(advice.hero).name},
                       {"from", advice.from},
                       {"to", advice.to},
                       {"cost", advice.widgets},
                       {"gain", gain_text(advice.gain)},
                       {"gain_per_10", gain_text(advice.gain_per_10_widgets)}});
}

}  // namespace

Json roster_view(const Roadmap& roadmap) {
  const auto lineup = [&](Scenario scenario) { return lineup_view(roadmap, scenario); };
  return Json::object({{"verdicts", verdicts_view(roadmap.heroes)},
                       {"heat", Json::array(roadmap.before.heroes, heat_row)},
                       {"lineups", Json::array(kEvery<Scenario>, lineup)},
                       {"widgets", Json::array(roadmap.widgets, widget_view)},
                       {"prospects", Json::array(roadmap.prospects, [](const Prospect& each) { return each.text; })}});
}

}  // namespace shardwise
