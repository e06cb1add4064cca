#include "report/search/survey_views.h"

#include <fmt/core.h>

#include <cmath>

#include "account/notation.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {

std::string outcome_text(const SplitOutcome& outcome) {
  return say("survey.outcome",
             Json::object({{"army", army_text(outcome.troops)}, {"margin", margin_text(outcome.margin)}}));
}

BattleAnswer splits_answer(const SplitSurvey& survey, Side side, const std::optional<Review>& review) {
  const Json view = Json::object({{"march", grouped(survey.march.value)},
                                  {"step", grouped(survey.step.value)},
                                  {"fought", grouped(survey.candidates)},
                                  {"wins", grouped(survey.wins)},
                                  {"shares", shares_text(split_of(survey.best.troops))},
                                  {"margin", margin_text(survey.best.margin)},
                                  {"best", outcome_text(survey.best)},
                                  {"given", outcome_text(survey.given)}});
  Words words{.headline = say(survey.wins > 0 ? "survey.splits.headline" : "survey.splits.none_wins", view)};
  Json figures = Json::object({{"side", side},
                               {"march", survey.march},
                               {"step", survey.step},
                               {"candidates", survey.candidates},
                               {"wins", survey.wins},
                               {"best_margin", survey.best.margin},
                               {"best_troops", survey.best.troops},
                               {"given_margin", survey.given.margin},
                               {"given_troops", survey.given.troops},
                               {"tier_assumed", Json::array(survey.tier_assumed)},
                               {"interrupted", survey.interrupted}});
  if (review) {
    const RankedLineup& best = review->best_split;
    words.headline = say("survey.splits.holds", Json::object({{"shares", shares_text(best.lineup.split)},
                                                              {"chance", chance_text(best.odds)},
                                                              {"given", chance_text(review->odds)}}));
    words.lines.push_back(say("survey.splits.one_guess"));
    figures.set("best_chance",
                Json::object({{"split", best.lineup.split}, {"troops", best.troops}}).merge(to_json(best.odds)));
  }
  for (const char* line : {"best", "given", "count", "legend"}) {
    words.lines.push_back(say(std::string("survey.splits.") + line, view));
  }
  if (survey.interrupted) words.warnings.push_back(say("survey.splits.interrupted"));
  for (const TroopClass line : survey.tier_assumed) {
    words.assumed.push_back(say("survey.splits.tier_assumed", Json::object({{"class", line}})));
  }
  return {words, figures};
}

std::string input_text(const Sweep& sweep) {
  const SweepInput& input = sweep.input;
  return say("survey.sweep.input", input.quantity,
             Json::object({{"hero", hero_of(input.hero).name},
                           {"side", input.side.value_or(sweep.side)},
                           {"class", input.lines == LineSet::all() ? Json() : Json(input.lines.front())},
                           {"stat", input.stat}}));
}

std::string value_text(const Sweep& sweep, const SweepPoint& point) {
  const Quantity quantity = sweep.input.quantity;
  if (quantity == Quantity::Bonus) return fmt::format("{:+g}%", point.value);
  return quantity == Quantity::Stars ? stars_text({static_cast<int>(point.value)}) : grouped(std::llround(point.value));
}

std::string turning_point_text(const Sweep& sweep) {
  const bool wins_at_first = sweep.points.front().margin > 0;
  Json view = Json::object({{"side", sweep.side}, {"input", input_text(sweep)}, {"again", sweep.turns.size() > 1}});
  if (sweep.turns.empty()) return say(wins_at_first ? "survey.sweep.always" : "survey.sweep.never", view);
  const std::size_t turn = sweep.turns.front();
  view.set("before", value_text(sweep, sweep.points[turn - 1])).set("after", value_text(sweep, sweep.points[turn]));
  return say(wins_at_first ? "survey.sweep.stops" : "survey.sweep.starts", view);
}

BattleAnswer sweep_answer(const Sweep& sweep) {
  Section table{say("survey.sweep.title", Json::object({{"input", input_text(sweep)}})),
                {say("survey.sweep.legend",
                     Json::object({{"side", sweep.side}, {"trials", grouped(sweep.points.front().odds.trials)}}))}};
  for (const char* column : {"value", "margin", "losses", "wins"}) {
    table.table.head.push_back(say(std::string("survey.sweep.head.") + column));
  }
  Json points = Json::array();
  for (const SweepPoint& point : sweep.points) {
    const std::string label = value_text(sweep, point);
    table.table.rows.push_back(
        {point.value == sweep.present ? say("survey.sweep.value_now", Json::object({{"value", label}})) : label,
         signed_text(point.margin), troops_text(point.odds.mean_losses.own), chance_text(point.odds)});
    points.push(
        Json::object({{"value", point.value}, {"label", label}, {"margin", point.margin}}).merge(to_json(point.odds)));
  }
  BattleAnswer answer{{.headline = turning_point_text(sweep), .sections = {table}},
                      Json::object({{"input", input_text(sweep)},
                                    {"side", sweep.side},
                                    {"present", sweep.present},
                                    {"points", points},
                                    {"interrupted", sweep.interrupted}})};
  if (sweep.interrupted) answer.words.warnings.push_back(say("survey.sweep.interrupted"));
  if (const auto& lineup = sweep.lineup) {
    const std::vector<HeroId> joiners = heroes_of(lineup->joiners);
    answer.words.lines.push_back(say("survey.sweep.lineup", Json::object({{"leaders", names_text(lineup->leaders)},
                                                                          {"joiners", names_text(joiners)},
                                                                          {"shares", shares_text(lineup->split)}})));
    answer.figures.set("leaders", keys_of(lineup->leaders))
        .set("joiners", keys_of(joiners))
        .set("split", lineup->split);
  }
  return answer;
}

}  // namespace shardwise
