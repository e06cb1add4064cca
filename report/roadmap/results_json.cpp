#include "report/roadmap/results_json.h"

#include <algorithm>

namespace shardwise {
namespace {

Json key_of(HeroId hero) { return hero_of(hero).key; }
Json keys_of(const std::vector<HeroId>& heroes) { return Json::array(heroes, key_of); }
Json list_of(const auto& items) {
  return Json::array(items, [](const auto& item) { return to_json(item); });
}

template <class Convert>
Json by_scenario(Convert convert) {
  Json json = Json::object();
  for (const Scenario scenario : kEvery<Scenario>) json.set(name_of(scenario), convert(scenario));
  return json;
}

Json scenario_json(const Ranking& ranking, Scenario scenario) {
  std::vector<RankedHero> heroes = ranking.heroes;
  std::ranges::stable_sort(heroes, std::greater{}, [&](const RankedHero& each) {
    return std::pair{each.scenarios[scenario].strength, each.scenarios[scenario].fielded};
  });
  const ScenarioResult& result = ranking.scenarios[scenario];
  Json json = Json::object({{"strength", result.strength},
                            {"weight_percent", result.weight},
                            {"leaders", keys_of(result.leaders)},
                            {"joiners", keys_of(result.joiners)},
                            {"split", result.split}});
  if (scenario == Scenario::Joining) json.set("captain", keys_of(result.captain));
  if (const auto& best = result.best_split) {
    json.set("best_split",
             Json::object({{"split", best->split}, {"strength", best->strength}, {"gain_percent", best->gain}}));
  }
  return json.set("heroes", Json::array(heroes, [&](const RankedHero& each) {
                    const HeroScore& score = each.scenarios[scenario];
                    return Json::object({{"hero", key_of(each.hero)},
                                         {"class", hero_of(each.hero).troop_class},
                                         {"strength", score.strength},
                                         {"percent_of_best", score.of_best},
                                         {"leaders", keys_of(score.leaders)}});
                  }));
}

Json crossovers_json(const ByScenario<Crossover>& crossovers) {
  return by_scenario([&](Scenario scenario) {
    const Crossover& each = crossovers[scenario];
    Json json = Json::object({{"standing", each.standing}, {"rival", each.rival ? key_of(*each.rival) : Json()}});
    if (each.standing == Standing::Overtakes) json.set("step", each.step).set("shards", each.shards);
    return json.set("gain_at_max_percent", each.gain_at_max).set("text", each.text);
  });
}

Json plan_json(const Plan& plan) {
  const Proof& proof = plan.proof;
  return Json::object(
      {{"strength",
        Json::object({{"before", plan.strength_before}, {"after", plan.strength_after}, {"gain_percent", plan.gain}})},
       {"steps", list_of(plan.steps)},
       {"budget", plan.budget},
       {"spent", plan.spent},
       {"unspent", plan.unspent},
       {"stop_reason", plan.stop_reason},
       {"proof", Json::object({{"proven", proof.proven},
                               {"bound_percent", proof.bound},
                               {"nodes", proof.nodes},
                               {"text", proof.text}})}});
}

Json stage_json(const Stage& stage) {
  const auto purchase_json = [](const Purchase& each) {
    return Json::object({{"hero", key_of(each.hero)},
                         {"from_step", each.from},
                         {"to_step", each.to},
                         {"unlock", each.recruits},
                         {"own_shards", each.own_shards},
                         {"general_shards", each.general_shards}});
  };
  return Json::object({{"purchases", Json::array(stage.purchases, purchase_json)},
                       {"mythic_saved", stage.mythic_saved},
                       {"gain_percent", stage.gain}});
}

Json period_json(const Period& period) {
  const auto newcomer_json = [](const Newcomer& each) {
    return Json::object({{"hero", key_of(each.hero)}, {"obtained_by", each.obtained_by}});
  };
  return Json::object({{"generation", period.generation},
                       {"starts_in_days", period.starts_in_days},
                       {"days", period.days},
                       {"newcomers", Json::array(period.newcomers, newcomer_json)},
                       {"mythic_income", period.mythic_income},
                       {"spending", stage_json(period.spending)},
                       {"saving", stage_json(period.saving)},
                       {"saving_lead_percent", period.saving_lead}});
}

Json outlook_json(const Outlook& outlook) {
  return Json::object({{"recommendation", outlook.recommendation},
                       {"headline", outlook.headline},
                       {"explanation", outlook.explanation},
                       {"can_save", outlook.can_save},
                       {"mythic_kept", outlook.mythic_kept},
                       {"cost_now_percent", outlook.cost_now},
                       {"average_lead_percent", outlook.average_lead},
                       {"pays_back_in_days", outlook.pays_back_in_days},
                       {"saving_steps", list_of(outlook.saving_plan.steps)},
                       {"timeline", Json::array(outlook.timeline, period_json)},
                       {"assumptions", Json::array(outlook.assumptions)}});
}

Json rung_json(const Rung& rung) { return plan_json(rung.plan).set("in_hand", rung.in_hand); }

Json prospect_json(const Prospect& prospect) {
  return Json::object({{"hero", key_of(prospect.hero)},
                       {"to_step", prospect.target},
                       {"gain_percent", prospect.gain},
                       {"obtained_by", prospect.obtained_by},
                       {"text", prospect.text}});
}

Json widget_json(const WidgetAdvice& advice) {
  return Json::object({{"hero", key_of(advice.hero)},
                       {"from_level", advice.from},
                       {"to_level", advice.to},
                       {"widgets", advice.widgets},
                       {"gain_percent", advice.gain},
                       {"gain_per_10_widgets", advice.gain_per_10_widgets}});
}

Json finalist_json(const Finalist& finalist) {
  return Json::object({{"plan", finalist.text},
                       {"expected_lead_percent", finalist.expected_lead},
                       {"rolled_lead_percent", finalist.rolled_lead},
                       {"margin_percent", finalist.margin},
                       {"tie", finalist.tie}});
}

Json doubt_json(const Doubt& doubt) {
  return Json::object({{"kind", doubt.kind},
                       {"id", doubt.id},
                       {"subject", doubt.subject},
                       {"changes_plan", doubt.changes_plan},
                       {"regret_percent", doubt.regret},
                       {"strength_swing_percent", doubt.strength_swing},
                       {"effect", doubt.effect},
                       {"screenshot", doubt.screenshot},
                       {"setting", doubt.setting}});
}

Json foundation_json(const Foundation& each) {
  return Json::object({{"title", each.title}, {"grade", each.grade}, {"changes_plan", each.changes_plan}});
}

}  // namespace

Json to_json(const Ranking& ranking) {
  const auto hero_json = [](const RankedHero& each) {
    return Json::object({{"hero", key_of(each.hero)},
                         {"class", hero_of(each.hero).troop_class},
                         {"strength", each.strength},
                         {"percent_of_best", each.of_best},
                         {"star_step", each.star_step}});
  };
  return Json::object({{"strength", ranking.strength},
                       {"scenarios", by_scenario([&](Scenario each) { return scenario_json(ranking, each); })},
                       {"heroes", Json::array(ranking.heroes, hero_json)}});
}

Json to_json(const Step& step) {
  const auto flag_json = [](const Flag& flag) {
    return Json::object({{"cause", flag.cause},
                         {"change", flag.change},
                         {"regret_percent", flag.regret},
                         {"screenshot", flag.screenshot},
                         {"setting", flag.setting}});
  };
  return Json::object({{"hero", key_of(step.hero)},
                       {"from_step", step.from},
                       {"to_step", step.to},
                       {"own_shards", step.own_shards},
                       {"general_shards", step.general_shards},
                       {"gain_percent", step.gain},
                       {"rarity", hero_of(step.hero).rarity},
                       {"unlock", step.unlock_shards.value > 0},
                       {"unlock_shards", step.unlock_shards},
                       {"gain_per_100_shards", step.gain_per_100_shards},
                       {"scenario_gains_percent", step.scenario_gains},
                       {"total_shards", step.total_shards},
                       {"total_gain_percent", step.total_gain},
                       {"strength", step.strength},
                       {"reason", step.reason},
                       {"flags", Json::array(step.flags, flag_json)},
                       {"ties", Json::array(step.ties)}});
}

Json to_json(const HeroAdvice& advice) {
  return Json::object({{"hero", key_of(advice.hero)},
                       {"verdict", advice.verdict},
                       {"reason", advice.reason},
                       {"locked", advice.locked},
                       {"star_step", advice.now},
                       {"target_step", advice.target},
                       {"crossovers", crossovers_json(advice.crossovers)},
                       {"crossovers_after_plan", crossovers_json(advice.crossovers_after)}});
}

Json to_json(const Explanation& explanation) {
  Json json = to_json(explanation.advice);
  json.set("seen", explanation.seen).set("caveat", explanation.caveat).set("obtained_by", explanation.obtained_by);
  if (const auto& today = explanation.today) {
    json.set("strength", today->strength);
    json.set("percent_of_best", by_scenario([&](Scenario each) { return today->scenarios[each].of_best; }));
  }
  return json.set("steps", list_of(explanation.steps));
}

Json to_json(const Roadmap& roadmap) {
  Json verdicts = Json::object();
  for (const HeroAdvice& each : roadmap.heroes) verdicts.set(hero_of(each.hero).key, each.verdict);
  return plan_json(roadmap.plan)
      .set("verdicts", verdicts)
      .set("generation", roadmap.generation)
      .set("play_style", roadmap.options.weights ? Json() : Json(roadmap.play_style))
      .set("rules", roadmap.options.rules.set)
      .set("pinned", keys_of(roadmap.options.pinned))
      .set("excluded", keys_of(roadmap.options.excluded))
      .set("seed", roadmap.options.seed)
      .set("notes", Json::array(roadmap.notes))
      .set("outlook", roadmap.outlook ? outlook_json(*roadmap.outlook) : Json())
      .set("heroes", list_of(roadmap.heroes))
      .set("prospects", Json::array(roadmap.prospects, prospect_json))
      .set("widgets", Json::array(roadmap.widgets, widget_json))
      .set("ladder", Json::array(roadmap.ladder, rung_json))
      .set("trials", roadmap.trials)
      .set("finalists", Json::array(roadmap.finalists, finalist_json))
      .set("doubts", Json::array(roadmap.doubts, doubt_json))
      .set("mechanics", Json::array(roadmap.foundations, foundation_json))
      .set("not_modelled", Json::array(roadmap.not_modelled))
      .set("rank_before", to_json(roadmap.before))
      .set("rank_after", to_json(roadmap.after));
}

}  // namespace shardwise
