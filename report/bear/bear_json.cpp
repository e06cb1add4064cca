#include "report/bear/bear_json.h"

#include <cmath>

#include "game/bear.h"
#include "report/bear/bear_words.h"
#include "search/troop_splits.h"

namespace shardwise {
namespace {

Json points_json(double points) { return std::llround(whole_troops(points)); }

Json range_json(const Interval& points) {
  return Json::object({{"low", points_json(points.low)}, {"high", points_json(points.high)}});
}

Json keys_of(const std::vector<HeroId>& heroes) {
  return Json::array(heroes, [](HeroId hero) { return hero_of(hero).key; });
}

Json wish_json(const JoinerWish& wish) {
  return Json::object({{"heroes", keys_of(wish.heroes)}, {"places", wish.places}});
}

Json gain_json(const HeroGain& gain) {
  return Json::object({{"hero", hero_of(gain.hero).key}, {"gain_percent", gain.gain}});
}

Json marches_json(const BearPlan& plan) {
  Json marches = Json::array();
  for (std::size_t place = 0; place < plan.marches.size(); ++place) {
    const BearMarch& march = plan.marches[place];
    marches.push(Json::object({{"role", place == 0 ? "lead" : "join"},
                               {"heroes", keys_of(march.heroes)},
                               {"troops", march.troops},
                               {"split", split_of(march.troops)},
                               {"points", points_json(march.points)}})
                     .merge(to_json(march_card(plan, place))));
  }
  return marches;
}

Json comparisons_json(const BearPlan& plan) {
  const auto split_json = [](const SplitGain& usual) {
    return Json::object({{"split", usual.split}, {"gain_percent", usual.gain}});
  };
  return Json::object({{"over_splits", Json::array(plan.over_usual_splits, split_json)},
                       {"over_four_of", gain_json(plan.over_one_kind)},
                       {"over_even_shares_percent", plan.run_out.empty() ? Json() : Json(plan.over_even_shares)},
                       {"runners_up", Json::array(plan.runners_up, gain_json)},
                       {"first_heroes", Json::array(plan.fourth_joiners, gain_json)},
                       {"rarer_joiners", Json::array(plan.rarer_joiners, wish_json)},
                       {"rarer_joiners_gain_percent", plan.rarer_joiners_gain}});
}

}  // namespace

Json to_json(const BearPlan& plan) {
  const BearMarch& own = plan.marches.front();
  return Json::object({{"points", points_json(own.points)},
                       {"grade", bear().evidence.grade},
                       {"likely_points", range_json(plan.likely_points)},
                       {"leaders", keys_of(own.heroes)},
                       {"joiners", Json::array(plan.joiners, [](Joiner joiner) { return hero_of(joiner.hero).key; })},
                       {"split", split_of(own.troops)},
                       {"trap_level", plan.trap},
                       {"marches", marches_json(plan)},
                       {"total_points", points_json(plan.total_points)},
                       {"run_out", Json::array(plan.run_out)},
                       {"scale", plan.scale ? Json(plan.scale->factor()) : Json()},
                       {"ask_for", Json::array(plan.wishes, wish_json)},
                       {"members_split", plan.members_split},
                       {"members_limit", plan.members_limit},
                       {"comparisons", comparisons_json(plan)}});
}

Json to_json(const BearScore& score) {
  return Json::object({{"points", points_json(score.points)},
                       {"grade", bear().evidence.grade},
                       {"likely_points", range_json(score.likely_points)},
                       {"trap_level", score.trap},
                       {"troops", score.troops},
                       {"best_troops", score.best_troops},
                       {"best_gain_percent", score.best_gain}});
}

}  // namespace shardwise
