#include "report/search/search_output.h"

#include "engine/battle_file.h"

namespace shardwise {
namespace {

Json keys_of(const std::vector<HeroId>& heroes) {
  return Json::array(heroes, [](HeroId hero) { return hero_of(hero).key; });
}

Json keys_of(const std::vector<Joiner>& joiners) {
  return Json::array(joiners, [](const Joiner& joiner) { return hero_of(joiner.hero).key; });
}

Json& add_showing(Json& json, const Showing& showing) {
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
  return add_showing(json, stand_in.showing);
}

Json lineup_json(const RankedLineup& ranked) {
  Json json = Json::object({{"rank", ranked.rank},
                            {"tied", ranked.tied},
                            {"leaders", keys_of(ranked.lineup.leaders)},
                            {"joiners", keys_of(ranked.lineup.joiners)},
                            {"split", ranked.lineup.split},
                            {"troops", ranked.troops}});
  return add_showing(json, ranked.showing)
      .set("worst_enemy", ranked.worst_enemy)
      .set("by_enemy", Json::array(ranked.by_enemy, [](const Showing& showing) { return to_json(showing); }))
      .set("stand_ins", Json::array(ranked.stand_ins, stand_in_json))
      .set("battle", to_json(ranked.battle));
}

Json enemy_json(const Enemy& enemy) {
  return Json::object({{"name", enemy.name}, {"assumptions", Json::array(enemy.assumptions)}});
}

}  // namespace

Json to_json(const Showing& showing) {
  Json json = Json::object();
  return add_showing(json, showing);
}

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

}  // namespace shardwise
