#include "report/roadmap/results_json.h"

#include "game/mechanics.h"
#include "report/account_words.h"
#include "report/ranking/ranking_view.h"
#include "report/roadmap/answer.h"
#include "report/roadmap/evidence.h"
#include "report/roadmap/phrases.h"
#include "report/template.h"

namespace shardwise {
namespace {

Json key_of(HeroId hero) { return hero_of(hero).key; }
Json keys_of(const std::vector<HeroId>& heroes) { return Json::array(heroes, key_of); }
Json steps_json(const std::vector<Step>& steps) {
  return Json::array(steps, [](const Step& step) { return to_json(step); });
}
Json card_json(const Card& card) { return Json::object({{"title", card.title}, {"lines", Json::array(card.lines)}}); }

Json plan_json(const Plan& plan) {
  return Json::object(
      {{"strength",
        Json::object({{"before", plan.strength_before}, {"after", plan.strength_after}, {"gain_percent", plan.gain}})},
       {"steps", steps_json(plan.steps)},
       {"budget", plan.budget},
       {"spent", plan.spent},
       {"unspent", plan.unspent}});
}

Json proof_json(const Proof& proof) {
  return Json::object(
      {{"proven", proof.proven}, {"bound_percent", proof.bound}, {"nodes", proof.nodes}, {"text", proof_text(proof)}});
}

Json recruitment_json(const Recruitment& recruitment) {
  return Json::object({{"hero", key_of(recruitment.hero)},
                       {"route", recruitment.route},
                       {"obtained_by", route_text(recruitment)},
                       {"in_days", recruitment.in_days},
                       {"from_generation", recruitment.generation},
                       {"costs_money", recruitment.costs_money},
                       {"gems", recruitment.gems},
                       {"own_shards_needed", recruitment.missing}});
}

Json widget_json(const std::optional<WidgetRaise>& raise) {
  if (!raise) return {};
  return Json::object({{"from_level", raise->from},
                       {"to_level", raise->to},
                       {"widgets", raise->widgets},
                       {"essential", raise->essential}});
}

Json purchase_json(const Purchase& each) {
  return Json::object({{"hero", key_of(each.hero)},
                       {"from_step", each.from},
                       {"to_step", each.to},
                       {"first_day", each.first_day},
                       {"last_day", each.last_day},
                       {"unlock", each.recruitment.has_value()},
                       {"own_shards", each.own_shards},
                       {"general_shards", each.general_shards},
                       {"widget", widget_json(each.widget)},
                       {"total_gain_percent", each.total_gain}});
}

Json keep_json(const Roadmap& roadmap) {
  const Advice& advice = roadmap.advice;
  if (!advice.next) return {};
  const Purchase& next = *advice.next;
  int generation = roadmap.generation;
  for (const Period& period : roadmap.outlook.timeline) {
    if (period.starts_in_days <= next.first_day) generation = period.generation;
  }
  return Json::object({{"shards", advice.kept},
                       {"hero", key_of(next.hero)},
                       {"generation", generation},
                       {"in_days", next.first_day},
                       {"from_step", next.from},
                       {"to_step", next.to},
                       {"general_shards", next.general_shards},
                       {"gain_percent", advice.next_gain},
                       {"recruit", next.recruitment ? recruitment_json(*next.recruitment) : Json()},
                       {"widget", widget_json(next.widget)}})
      .merge(card_json(*keep_card(roadmap)));
}

Json stage_json(const Stage& stage) {
  return Json::object({{"purchases", Json::array(stage.purchases, purchase_json)},
                       {"mythic_saved", stage.mythic_saved},
                       {"gain_percent", stage.gain}});
}

Json period_json(const Period& period) {
  return Json::object({{"generation", period.generation},
                       {"starts_in_days", period.starts_in_days},
                       {"days", period.days},
                       {"newcomers", Json::array(period.newcomers, recruitment_json)},
                       {"mythic_income", period.mythic_income},
                       {"spending", stage_json(period.spending)},
                       {"saving", stage_json(period.saving)},
                       {"saving_lead_percent", period.saving_lead}});
}

Json outlook_json(const Roadmap& roadmap) {
  const Outlook& outlook = roadmap.outlook;
  return Json::object({{"recommendation", outlook.recommendation},
                       {"headline", outlook_headline(roadmap)},
                       {"explanation", outlook_explanation(roadmap)},
                       {"can_save", outlook.can_save},
                       {"mythic_kept", outlook.mythic_kept},
                       {"cost_now_percent", outlook.cost_now},
                       {"average_lead_percent", outlook.average_lead},
                       {"pays_back_in_days", outlook.pays_back_in_days},
                       {"saving_steps", steps_json(roadmap.advice.plan.steps)},
                       {"timeline", Json::array(outlook.timeline, period_json)},
                       {"assumptions", Json::array(outlook_guesses(roadmap))}});
}

Json rung_json(const Rung& rung) {
  return plan_json(rung.plan).set("proof", proof_json(rung.plan.proof)).set("in_hand", rung.in_hand);
}

Json recruit_json(const Recruit& recruit, int generation) {
  return recruitment_json(recruit.recruitment)
      .set("seen", recruit.seen)
      .set("to_step", recruit.target)
      .set("general_shards", recruit.general_shards)
      .set("gain_percent", recruit.gain)
      .set("text", joined_sentences(
                       {recruitment_text(recruit.recruitment, recruit.seen, generation), recruit_plan_text(recruit)}));
}

Json doubt_json(const Doubt& doubt, const Rules& rules) {
  Json json;
  if (doubt.assumption) {
    json = Json::object({{"kind", "assumption"}}).merge(assumption_json(*doubt.assumption));
  } else if (doubt.mechanic) {
    json =
        Json::object({{"kind", "mechanic"}, {"id", doubt.mechanic}, {"subject", mechanic_of(*doubt.mechanic).title}});
  } else {
    json =
        Json::object({{"kind", "rule_set"}, {"id", doubt.rule_set}, {"subject", say("advice.doubt.rule_set.title")}});
  }
  return json.set("changes_plan", doubt.changes_advice)
      .set("regret_percent", doubt.regret)
      .set("effect", doubt_text(doubt, rules));
}

}  // namespace

Json to_json(const Step& step) {
  return Json::object({{"hero", key_of(step.hero)},
                       {"from_step", step.from},
                       {"to_step", step.to},
                       {"own_shards", step.own_shards},
                       {"general_shards", step.general_shards},
                       {"gain_percent", step.gain},
                       {"rarity", hero_of(step.hero).rarity},
                       {"unlock", step.unlock_shards.value > 0},
                       {"unlock_shards", step.unlock_shards},
                       {"needs_manuals", step.needs_manuals},
                       {"owed_to_bear", step.reason.owed_to_bear},
                       {"gain_per_100_shards", step.gain_per_100_shards},
                       {"scenario_gains_percent", step.scenario_gains},
                       {"total_shards", step.total_shards},
                       {"total_gain_percent", step.total_gain},
                       {"strength", step.strength},
                       {"reason", reason_text(step)}})
      .merge(card_json(card_of(step)));
}

Json advice_json(const Roadmap& roadmap) {
  const Advice& advice = roadmap.advice;
  const Json next = keep_json(roadmap);
  Json close_call;
  if (const auto& call = advice.close_call) {
    close_call = Json::object({{"kind", call->kind},
                               {"heroes", keys_of(call->heroes)},
                               {"difference_percent", call->difference},
                               {"text", close_call_text(*call)}});
  }
  return Json::object({{"headline", headline_of(roadmap)}})
      .merge(plan_json(advice.plan))
      .set("moves", steps_json(moves_of(advice.plan)))
      .set("keep", advice.kept.value > 0 ? next : Json())
      .set("next", next)
      .set("close_call", close_call)
      .set("schedule", Json::array(advice.purchases, purchase_json));
}

Json hero_json(const HeroAdvice& hero, const Roadmap& roadmap) {
  return Json::object({{"hero", key_of(hero.hero)},
                       {"verdict", hero.verdict},
                       {"reason", verdict_text(hero, roadmap)},
                       {"reason_kind", hero.reason},
                       {"seen", hero.seen},
                       {"locked", hero.locked},
                       {"star_step", hero.now},
                       {"target_step", hero.target},
                       {"first_gain_step", hero.first_gain ? Json(hero.first_gain->step) : Json()},
                       {"recruit", hero.recruitment ? recruitment_json(*hero.recruitment) : Json()}});
}

Json to_json(const Roadmap& roadmap) {
  Json verdicts = Json::object();
  Json reasons = Json::object();
  for (const HeroAdvice& each : roadmap.heroes) {
    verdicts.set(hero_of(each.hero).key, each.verdict);
    reasons.set(hero_of(each.hero).key, verdict_text(each, roadmap));
  }
  const PlanOptions& options = roadmap.options;
  return Json::object({{"advice", advice_json(roadmap)}, {"verdicts", verdicts}, {"verdict_reasons", reasons}})
      .merge(plan_json(roadmap.plan))
      .set("stop_reason", stop_text(roadmap.stops))
      .set("proof", proof_json(roadmap.plan.proof))
      .set("generation", roadmap.generation)
      .set("play_style", options.weights ? Json() : Json(roadmap.play_style))
      .set("rules", options.rules.set)
      .set("pinned", keys_of(options.pinned))
      .set("excluded", keys_of(options.excluded))
      .set("outlook", outlook_json(roadmap))
      .set("heroes", Json::array(roadmap.heroes, [&](const HeroAdvice& each) { return hero_json(each, roadmap); }))
      .set("prospects",
           Json::array(roadmap.recruits, [&](const Recruit& each) { return recruit_json(each, roadmap.generation); }))
      .set("ladder", Json::array(roadmap.ladder, rung_json))
      .set("doubts", Json::array(roadmap.doubts, [&](const Doubt& each) { return doubt_json(each, options.rules); }))
      .set("not_modelled", Json::array(not_modelled()))
      .set("rank_before", to_json(roadmap.before))
      .set("rank_after", to_json(roadmap.after));
}

}  // namespace shardwise
