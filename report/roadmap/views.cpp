#include "report/roadmap/views.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "game/wording.h"
#include "report/roadmap/answer.h"
#include "report/roadmap/chart.h"
#include "report/roadmap/evidence.h"
#include "report/roadmap/phrases.h"
#include "report/template.h"

namespace shardwise {
namespace {

Json stars_view(HeroId id, StarStep from, StarStep to) {
  const Hero& hero = hero_of(id);
  return Json::object({{"hero", hero.name}, {"rarity", hero.rarity}, {"from_step", from}, {"to_step", to}});
}

Json move_view(const Step& move) {
  return stars_view(move.hero, move.from, move.to)
      .set("change", change_text(move.unlock_shards.value > 0, move.from, move.to))
      .set("gain", gain_text(move.gain))
      .set("cost", cost_text(move.hero, move.own_shards, move.general_shards))
      .set("manuals", move.needs_manuals);
}

// Shades are spent on the top of the range, where the choices are.
int shade_of(Percent of_best) {
  constexpr std::array kLeastOfShade{70.0, 80.0, 90.0, 96.0};
  return static_cast<int>(std::ranges::count_if(kLeastOfShade, [&](double least) { return of_best.points >= least; }));
}

Json heat_row(const RankedHero& ranked) {
  const auto cell = [&](Scenario scenario) {
    const HeroScore& score = ranked.scenarios[scenario];
    return Json::object({{"label", say("scenario.title", scenario)},
                         {"score", fmt::format("{:.0f}", score.of_best.points)},
                         {"shade", shade_of(score.of_best)},
                         {"fielded", score.fielded}});
  };
  return Json::object({{"hero", hero_of(ranked.hero).name}, {"cells", Json::array(kEvery<Scenario>, cell)}});
}

}  // namespace

Json answer_view(const Roadmap& roadmap, std::size_t most_moves) {
  const std::vector<Step> all = moves_of(roadmap.advice.plan);
  const std::span<const Step> moves = std::span(all).first(std::min(most_moves, all.size()));
  const std::span<const Step> more = std::span(all).subspan(moves.size());
  const std::optional<Card> keep = keep_card(roadmap);
  return Json::object(
      {{"headline", headline_of(roadmap)},
       {"moves", Json::array(moves, move_view)},
       {"more_moves",
        more.empty() ? Json() : Json::object({{"count", more.size()}, {"moves", Json::array(more, move_view)}})},
       {"keep", keep ? Json::object({{"title", keep->title},
                                     {"text", joined_sentences(keep->lines)},
                                     {"running", keep_text(roadmap, *keep)}})
                     : Json()},
       {"answer", joined_sentences(answer_lines(roadmap))},
       {"legend", star_legend(roadmap)}});
}

Json facts_view(const Roadmap& roadmap) {
  const PlanOptions& options = roadmap.options;
  Json facts = Json::array();
  facts.push(say("advice.page.generation", Json::object({{"generation", roadmap.generation}})));
  facts.push(options.weights ? say("advice.page.own_weights") : title_text(roadmap.play_style));
  for (const auto& [key, heroes] :
       {std::pair{"advice.page.pinned", &options.pinned}, {"advice.page.excluded", &options.excluded}}) {
    if (!heroes->empty()) facts.push(say(key, Json::object({{"heroes", listed_names(*heroes)}})));
  }
  return facts;
}

Json progress_chart(const Plan& plan) {
  if (plan.steps.size() < 2) return {};
  std::vector<ChartPoint> points{{.tip = say("advice.steps.start")}};
  for (const Step& step : plan.steps) {
    const Json figures =
        Json::object({{"target", target_text(step.hero, step.to)}, {"gain", gain_text(step.total_gain)}});
    points.push_back(
        {step.total_shards, step.total_gain, std::to_string(points.size()), say("advice.steps.point", figures)});
  }
  return chart_view(points, say("advice.steps.chart"));
}

Json roster_view(const Roadmap& roadmap) {
  Json groups = Json::array();
  for (const Verdict verdict : kEvery<Verdict>) {
    Json cards = Json::array();
    std::vector<HeroId> names;
    for (const HeroAdvice& hero : roadmap.heroes) {
      if (hero.verdict != verdict) continue;
      names.push_back(hero.hero);
      cards.push(stars_view(hero.hero, hero.now, hero.target)
                     .set("stars", hero_stars_text(hero))
                     .set("reason", verdict_text(hero, roadmap)));
    }
    if (names.empty()) continue;
    groups.push(Json::object({{"verdict", say("advice.verdict", verdict)},
                              {"meaning", say("advice.meaning", verdict)},
                              {"names", listed_names(names)},
                              {"open", verdict == Verdict::Develop},
                              {"cards", cards}}));
  }
  return Json::object(
      {{"groups", groups},
       {"scenarios", Json::array(kEvery<Scenario>, [](Scenario each) { return say("scenario.title", each); })},
       {"heat", Json::array(roadmap.after.heroes, heat_row)}});
}

Json slider_view(const Roadmap& roadmap) {
  const Section section = budgets_section(roadmap);
  if (section.table.rows.empty()) return {};
  std::vector<ChartPoint> points;
  Json rungs = Json::array();
  for (std::size_t i = 0; i < roadmap.ladder.size(); ++i) {
    const Rung& rung = roadmap.ladder[i];
    const std::vector<std::string>& row = section.table.rows[i];
    const Json figures =
        Json::object({{"shards", row[0]}, {"buy", row[1]}, {"gain", row[2]}, {"in_hand", rung.in_hand}});
    points.push_back({rung.mythic_shards, rung.plan.gain, "", say("advice.budgets.point", figures)});
    rungs.push(figures);
  }
  return Json::object({{"rungs", rungs},
                       {"last", roadmap.ladder.size() - 1},
                       {"start", std::ranges::find_if(roadmap.ladder, &Rung::in_hand) - roadmap.ladder.begin()},
                       {"chart", chart_view(points, say("advice.budgets.shards"))}});
}

}  // namespace shardwise
