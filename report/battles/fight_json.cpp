#include <cmath>

#include "report/battles/caution_text.h"
#include "report/battles/views.h"

namespace shardwise {
namespace {

// A whole number is written without a decimal point.
Json figure(double value) { return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value); }

Json troops_json(const ByClass<double>& troops) {
  Json json = Json::object();
  for (const TroopClass line : kEvery<TroopClass>) json.set(name_of(line), figure(troops[line]));
  return json;
}

void add_tallies(Json& json, const Tallies& tallies) {
  Json triggers = Json::object();
  Json kills = Json::object();
  for (const SkillTally& tally : tallies.all()) {
    triggers.set(tally.skill->key, figure(tally.triggers));
    if (tally.kills > 0) kills.set(tally.skill->key, tally.kills);
  }
  json.set("triggers", triggers).set("skill_kills", kills);
}

Json strike_json(const LoggedStrike& strike) {
  return Json::object({{"side", strike.blow.side},
                       {"striker", strike.blow.striker},
                       {"target", strike.blow.target},
                       {"kills", strike.kills},
                       {"skill_mod", strike.skill_mod()},
                       {"families", strike.families}});
}

Json rounds_json(const BattleLog& log) {
  return Json::array(log.rounds, [number = 0](const LoggedRound& round) mutable {
    Json json = Json::object({{"round", ++number}});
    for (const Side side : kEvery<Side>) {
      Json own = Json::object({{"troops", troops_json(round.troops[side])}});
      add_tallies(own, round.skills[side]);
      json.set(name_of(side), own);
    }
    return json.set("strikes", Json::array(round.strikes, strike_json));
  });
}

void add_odds(Json& json, const SideSummary& odds) {
  json.set("win_rate", odds.win_rate).set("win_rate_interval", to_json(odds.win_rate_interval));
}

Json side_json(const FightResult& result, Side side) {
  const auto& [troops, survivors, casualties] = result.sides[side];
  Json json = Json::object({{"troops", troops_json(troops)},
                            {"survivors", troops_json(survivors)},
                            {"losses", Json::object({{"total", casualties.total()},
                                                     {"dead", casualties.dead},
                                                     {"injured", casualties.injured},
                                                     {"lightly_injured", casualties.lightly_injured}})}});
  if (result.trials) {
    const SideSummary& odds = result.trials->sides[side];
    add_odds(json, odds);
    json.set("survivor_range", to_json(odds.survivors));
    json.set("safe", Json::object({{"winner", odds.safe_winner},
                                   {"survivors", figure(odds.safe_survivors)},
                                   {"margin", figure(odds.safe_margin)}}));
  }
  if (result.log) add_tallies(json, result.log->skills[side]);
  return json;
}

}  // namespace

Json to_json(const Spread& spread) {
  return Json::object({{"lowest", figure(spread.lowest)},
                       {"p5", figure(spread.likely.low)},
                       {"median", figure(spread.median)},
                       {"p95", figure(spread.likely.high)},
                       {"highest", figure(spread.highest)}});
}

Json to_json(const Review& review) {
  const RankedLineup& best = review.best_split;
  Json json = to_json(review.odds)
                  .set("best_split", Json::object({{"split", best.lineup.split},
                                                   {"troops", best.troops},
                                                   {"is_improvement", review.is_improvement}})
                                         .merge(to_json(best.odds)));
  const std::optional<Hindsight>& seen = review.hindsight;
  if (!seen) return json.set("happened", Json());
  return json.set("happened", Json::object({{"won", seen->won},
                                            {"losses", figure(seen->losses.own)},
                                            {"enemy_losses", figure(seen->losses.enemy)},
                                            {"likely_losses", to_json(seen->likely_own_losses)},
                                            {"likely_enemy_losses", to_json(seen->likely_enemy_losses)},
                                            {"share_no_better", seen->share_no_better},
                                            {"share_no_worse", seen->share_no_worse}}));
}

Json to_json(const FightResult& result) {
  const FightOptions& options = result.options;
  Json json = Json::object({{"mode", options.mode}, {"winner", result.winner}, {"rounds", figure(result.rounds)}});
  if (options.mode != FightMode::Expected) json.set("seed", options.seed);
  if (result.trials) {
    json.set("trials", result.trials->trials);
    add_odds(json, result.trials->sides[Side::Attacker]);
    json.set("draw_rate", result.trials->draw_rate)
        .set("margin_range", to_json(result.trials->margin))
        .set("safe_percent", options.safe_share);
  }
  for (const Side side : kEvery<Side>) json.set(name_of(side), side_json(result, side));
  json.set("battle_type", options.type).set("cautions", Json::array(result.cautions, caution_text));
  if (options.with_rounds) json.set("log", rounds_json(*result.log));
  return json;
}

}  // namespace shardwise
