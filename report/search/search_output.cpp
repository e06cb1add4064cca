#include "report/search/search_output.h"

#include <fmt/core.h>

#include "engine/battle/battle_file.h"
#include "report/search/wording.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

Json keys_of(const std::vector<HeroId>& heroes) {
  return Json::array(heroes, [](HeroId hero) { return hero_of(hero).key; });
}

Json keys_of(const std::vector<Joiner>& joiners) {
  return Json::array(joiners, [](const Joiner& joiner) { return hero_of(joiner.hero).key; });
}

Json with_showing(Json json, const Showing& showing) {
  return json.set("win_rate", showing.win_rate)
      .set("win_rate_interval", Json::array(std::array{showing.win_rate_low, showing.win_rate_high}))
      .set("trials", showing.trials)
      .set("losses", showing.mean_losses.own)
      .set("enemy_losses", showing.mean_losses.enemy)
      .set("safe", Json::object({{"win", showing.safe_win},
                                 {"losses", showing.safe_losses.own},
                                 {"enemy_losses", showing.safe_losses.enemy}}));
}

Json stand_in_json(const StandIn& stand_in) {
  Json json = Json::object({{"missing", hero_of(stand_in.missing).key},
                            {"same_skill", keys_of(stand_in.same_skill)},
                            {"joiners", keys_of(stand_in.joiners)}});
  return with_showing(json, stand_in.showing);
}

Json lineup_json(const RankedLineup& ranked) {
  Json json = Json::object({{"rank", ranked.rank},
                            {"tied", ranked.tied},
                            {"leaders", keys_of(ranked.lineup.leaders)},
                            {"joiners", keys_of(ranked.lineup.joiners)},
                            {"split", ranked.lineup.split},
                            {"troops", ranked.troops}});
  return with_showing(json, ranked.showing)
      .set("worst_enemy", ranked.worst_enemy)
      .set("by_enemy",
           Json::array(ranked.by_enemy, [](const Showing& showing) { return with_showing(Json::object(), showing); }))
      .set("stand_ins", Json::array(ranked.stand_ins, stand_in_json))
      .set("battle", to_json(ranked.battle));
}

Json enemy_json(const Enemy& enemy) {
  return Json::object({{"name", enemy.name}, {"assumptions", Json::array(enemy.assumptions)}});
}

Json point_json(const SweepPoint& point) {
  return with_showing(Json::object({{"value", point.value}, {"label", point.label}, {"margin", point.margin}}),
                      point.showing);
}

std::string table_row(std::string_view value, std::string_view margin, std::string_view losses, std::string_view wins) {
  return fmt::format("  {:>18} {:>12} {:>12}   {}", value, margin, losses, wins);
}

}  // namespace

Json to_json(const SearchResult& result) {
  return Json::object({{"role", result.role},
                       {"troops", result.troops},
                       {"seed", result.seed},
                       {"safe_share", result.safe_share},
                       {"candidates", result.candidates},
                       {"trios", result.trios},
                       {"joiner_sets", result.joiner_sets},
                       {"splits", result.splits},
                       {"screen_fights", result.screen_fights},
                       {"trials", result.trials},
                       {"interrupted", result.interrupted},
                       {"enemies", Json::array(result.enemies, enemy_json)},
                       {"assumptions", Json::array(result.assumptions)},
                       {"best", Json::array(result.best, lineup_json)}});
}

std::string splits_text(const SplitSurvey& survey) {
  return render("search/splits.txt", Json::object({{"march", grouped(survey.march.value)},
                                                   {"step", grouped(survey.step.value)},
                                                   {"candidates", grouped(survey.candidates)},
                                                   {"wins", grouped(survey.wins)},
                                                   {"best", outcome_text(survey.best)},
                                                   {"given", outcome_text(survey.given)},
                                                   {"tier_assumed", Json::array(survey.tier_assumed)},
                                                   {"interrupted", survey.interrupted}}));
}

Json to_json(const SplitSurvey& survey) {
  return Json::object({{"march", survey.march},
                       {"step", survey.step},
                       {"candidates", survey.candidates},
                       {"wins", survey.wins},
                       {"best_margin", survey.best.margin},
                       {"best_troops", survey.best.troops},
                       {"given_margin", survey.given.margin},
                       {"given_troops", survey.given.troops},
                       {"tier_assumed", Json::array(survey.tier_assumed)},
                       {"interrupted", survey.interrupted}});
}

std::string sweep_text(const Sweep& sweep) {
  Json rows = Json::array().push(table_row("Value", "Margin", "Losses", "Win rate (95% interval)"));
  for (const SweepPoint& point : sweep.points) {
    rows.push(table_row(point.label, signed_text(point.margin), troops_text(point.showing.mean_losses.own),
                        win_rate_text(point.showing)) +
              (point.value == sweep.present ? "  < now" : ""));
  }
  Json view = Json::object({{"side", sweep.side},
                            {"input", sweep.input},
                            {"rows", rows},
                            {"turning_point", turning_point_text(sweep)},
                            {"trials", grouped(sweep.points.front().showing.trials)},
                            {"assumptions", Json::array(sweep.assumptions)},
                            {"interrupted", sweep.interrupted}});
  if (const auto& lineup = sweep.lineup) {
    view.set("lineup", Json::object({{"leaders", names_text(lineup->leaders)},
                                     {"joiners", lineup->joiners.empty() ? "" : members_text(lineup->joiners)},
                                     {"split", split_text(lineup->split)}}));
  }
  return render("search/sweep.txt", view);
}

Json to_json(const Sweep& sweep) {
  Json json = Json::object({{"input", sweep.input},
                            {"side", sweep.side},
                            {"present", sweep.present},
                            {"points", Json::array(sweep.points, point_json)},
                            {"assumptions", Json::array(sweep.assumptions)},
                            {"interrupted", sweep.interrupted}});
  if (const auto& lineup = sweep.lineup) {
    json.set("leaders", keys_of(lineup->leaders)).set("joiners", keys_of(lineup->joiners)).set("split", lineup->split);
  }
  return json;
}

}  // namespace shardwise
