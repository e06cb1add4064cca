#include "report/roadmap/phrases.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "account/notation.h"
#include "game/mechanics.h"
#include "game/wording.h"
#include "report/account_words.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

std::string counted_shards(Shards shards, const std::string& kind) {
  return say("advice.shards", Json::object({{"count", shards}, {"number", grouped(shards.value)}, {"kind", kind}}));
}

template <class T>
void add_missing(std::vector<T>& list, const std::vector<T>& more) {
  for (const T& each : more) {
    if (!std::ranges::contains(list, each)) list.push_back(each);
  }
  std::ranges::sort(list);
}

void extend(Step& move, const Step& step) {
  move.to = step.to;
  move.own_shards += step.own_shards;
  move.general_shards += step.general_shards;
  move.shards += step.shards;
  move.gain = to_percent(to_factor(move.gain) * to_factor(step.gain));
  move.gain_per_100_shards = move.gain * (100.0 / move.shards.value);
  for (const Scenario scenario : kEvery<Scenario>) {
    move.scenario_gains[scenario] =
        to_percent(to_factor(move.scenario_gains[scenario]) * to_factor(step.scenario_gains[scenario]));
  }
  move.skills = step.skills;
  move.needs_manuals |= step.needs_manuals;
  StepReason& reason = move.reason;
  add_missing(reason.takes_slot_in, step.reason.takes_slot_in);
  add_missing(reason.displaces, step.reason.displaces);
  reason.leads_in = step.reason.leads_in;
  reason.stat_bonus += step.reason.stat_bonus;
  reason.better_joiner |= step.reason.better_joiner;
  for (const Stat stat : kEvery<Stat>) reason.passive[stat] += step.reason.passive[stat];
  reason.owed_to_bear &= step.reason.owed_to_bear;
}

std::string bonus_text(Percent bonus) { return fmt::format("+{:g}%", std::round(bonus.points * 10) / 10); }

std::string supposition(const Doubt& doubt, const Rules& rules) {
  if (doubt.assumption) return supposing_text(*doubt.assumption, doubt.end);
  if (doubt.rule_set) return say("advice.doubt.rule_set", *doubt.rule_set);
  const Mechanic& mechanic = mechanic_of(*doubt.mechanic);
  return rules.has(*doubt.mechanic) ? say("advice.doubt.switch_off", Json::object({{"title", mechanic.title}}))
                                    : mechanic.rival;
}

std::string_view case_of(const Recruitment& recruitment, bool seen, int server_generation) {
  if (recruitment.typed) return recruitment.in_days ? "typed" : "never";
  if (!recruitment.route) return "unknown";
  if (!recruitment.in_days) return "paid";
  if (recruitment.generation > std::max(server_generation, hero_of(recruitment.hero).generation)) return "later";
  if (recruitment.generation > server_generation) return "unreleased";
  return seen ? "locked" : "unseen";
}

}  // namespace

std::string shards_text(Shards shards) { return counted_shards(shards, ""); }
std::string shards_text(Shards shards, Rarity rarity) { return counted_shards(shards, say("advice.rarity", rarity)); }

std::string cost_text(HeroId id, Shards own, Shards general) {
  const Hero& hero = hero_of(id);
  const std::string kind = say("advice.general_kind", Json::object({{"rarity", say("advice.rarity", hero.rarity)}}));
  return say(
      own.value == 0       ? "advice.cost.general"
      : general.value == 0 ? "advice.cost.own"
                           : "advice.cost.both",
      Json::object({{"hero", hero.name}, {"own", grouped(own.value)}, {"general", counted_shards(general, kind)}}));
}

std::string when_text(int days) { return say("advice.in_days", Json::object({{"count", days}})); }

std::string scenarios_text(const std::vector<Scenario>& scenarios) {
  const bool joins = std::ranges::contains(scenarios, Scenario::Joining);
  if (scenarios.size() - (joins ? 1 : 0) == kCountOf<Scenario> - 1) {
    return say(joins ? "advice.every_fight" : "advice.every_led_fight");
  }
  std::vector<std::string> phrases;
  phrases.reserve(scenarios.size());
  for (const Scenario scenario : scenarios) phrases.push_back(say("scenario.phrase", scenario));
  return listed(phrases);
}

std::string listed_names(const std::vector<HeroId>& heroes) {
  std::vector<std::string> each;
  each.reserve(heroes.size());
  for (const HeroId hero : heroes) each.push_back(hero_of(hero).name);
  return each.empty() ? say("advice.nobody") : listed(each);
}

std::string target_text(HeroId hero, StarStep step) {
  return say("advice.target", Json::object({{"hero", hero_of(hero).name}, {"stars", stars_text(step)}}));
}

std::string change_text(bool from_locked, StarStep from, StarStep to) {
  return say("advice.change",
             Json::object({{"from", from_locked ? say("advice.locked") : stars_text(from)}, {"to", stars_text(to)}}));
}

std::vector<Step> moves_of(const Plan& plan) {
  std::vector<Step> moves;
  for (const Step& step : plan.steps) {
    if (const auto move = std::ranges::find(moves, step.hero, &Step::hero); move != moves.end()) {
      extend(*move, step);
    } else {
      moves.push_back(step);
    }
  }
  std::ranges::stable_sort(moves, std::greater{}, &Step::gain);
  return moves;
}

std::string targets_text(const Plan& plan) {
  std::vector<std::string> targets;
  for (const Step& move : moves_of(plan)) targets.push_back(target_text(move.hero, move.to));
  return targets.empty() ? say("advice.nothing") : listed(targets);
}

std::string reason_text(const Step& step) {
  const Hero& hero = hero_of(step.hero);
  const StepReason& reason = step.reason;
  std::vector<std::string> sentences;
  const auto add = [&](std::string_view key, Json figures) {
    sentences.push_back(say(fmt::format("advice.reason.{}", key), figures.set("hero", hero.name)));
  };
  if (!reason.takes_slot_in.empty()) {
    add(reason.displaces.empty() ? "fills" : "replaces",
        Json::object({{"rivals", listed_names(reason.displaces)},
                      {"class", say("advice.class", hero.troop_class)},
                      {"scenarios", scenarios_text(reason.takes_slot_in)}}));
  } else if (!reason.leads_in.empty()) {
    add("leads", Json::object({{"scenarios", scenarios_text(reason.leads_in)},
                               {"troops", say("advice.troops", hero.troop_class)},
                               {"bonus", bonus_text(reason.stat_bonus)}}));
  }
  if (reason.better_joiner) add("joins", Json::object({{"level", step.skills[0]}}));
  std::vector<std::string> stats;
  for (const Stat stat : kEvery<Stat>) {
    if (reason.passive[stat].points > 0) stats.push_back(title_text(stat));
  }
  if (!stats.empty()) {
    add("passive", Json::object({{"bonus", bonus_text(std::ranges::max(reason.passive))}, {"stats", listed(stats)}}));
  }
  if (sentences.empty()) add("together", Json::object());
  if (reason.owed_to_bear) add("bear", Json::object());
  if (step.unlock_shards.value > 0) add("recruits", Json::object());
  return joined_sentences(sentences);
}

std::string stop_text(const ByRarity<Stop>& stops) {
  std::vector<std::string> left;
  std::vector<std::string> sentences{say("advice.stop.none")};
  for (const Rarity rarity : {Rarity::Mythic, Rarity::Epic, Rarity::Rare}) {
    const auto& [unspent, next] = stops[rarity];
    if (unspent.value == 0) continue;
    left.push_back(shards_text(unspent, rarity));
    Json figures = Json::object({{"rarity", say("advice.rarity", rarity)}});
    if (!next) {
      sentences.push_back(say("advice.stop.no_use", figures));
    } else if (next->missing.value > 0) {
      figures.set("target", target_text(next->hero, next->to)).set("gain", gain_text(next->gain));
      sentences.push_back(say("advice.stop.next", figures.set("missing", grouped(next->missing.value))));
    }
  }
  if (!left.empty()) sentences[0] = say("advice.stop.left", Json::object({{"shards", listed(left)}}));
  return joined_sentences(sentences);
}

std::string proof_text(const Proof& proof) {
  const Percent rounded_up{std::ceil(proof.bound.points * 100) / 100};
  return say(proof.proven ? "advice.proof.proven" : "advice.proof.bounded",
             Json::object({{"bound", percent_text(rounded_up)}}));
}

std::string route_text(const Recruitment& recruitment) {
  if (!recruitment.route) return "";
  return say("advice.route", *recruitment.route, Json::object({{"gems", grouped(recruitment.gems)}}));
}

std::string recruitment_text(const Recruitment& recruitment, bool seen, int server_generation) {
  return say(fmt::format("advice.recruit.{}", case_of(recruitment, seen, server_generation)),
             Json::object({{"hero", hero_of(recruitment.hero).name},
                           {"missing", counted_shards(recruitment.missing, hero_of(recruitment.hero).name)},
                           {"route", route_text(recruitment)},
                           {"generation", recruitment.generation},
                           {"when", when_text(recruitment.in_days.value_or(0))}}));
}

std::string recruit_plan_text(const Recruit& recruit) {
  const HeroId hero = recruit.recruitment.hero;
  return say("advice.recruits.plan", Json::object({{"shards", cost_text(hero, {}, recruit.general_shards)},
                                                   {"target", target_text(hero, recruit.target)},
                                                   {"gain", percent_text(recruit.gain)}}));
}

std::string doubt_text(const Doubt& doubt, const Rules& rules) {
  if (!doubt.changes_advice) return say("advice.doubt.none");
  return say(doubt.keeps ? "advice.doubt.keeps" : "advice.doubt.spends",
             Json::object({{"supposing", supposition(doubt, rules)},
                           {"heroes", listed_names(doubt.instead)},
                           {"cut", doubt.cut.empty() ? "" : listed_names(doubt.cut)},
                           {"regret", percent_text(doubt.regret)}}));
}

std::string verdict_text(const HeroAdvice& advice, const Roadmap& roadmap) {
  const Hero& hero = hero_of(advice.hero);
  std::vector<Scenario> led = advice.fielded_in;
  const bool joins = std::erase(led, Scenario::Joining) > 0;
  Json figures = Json::object({{"hero", hero.name},
                               {"generation", hero.generation},
                               {"target", stars_text(advice.target)},
                               {"maxed", advice.target.value == StarStep::kMax},
                               {"kept", shards_text(roadmap.advice.kept, Rarity::Mythic)},
                               {"in_use", !advice.fielded_in.empty()},
                               {"joins", joins},
                               {"scenarios", scenarios_text(led)}});
  for (const Step& move : advice.verdict == Verdict::Develop ? moves_of(roadmap.advice.plan) : std::vector<Step>{}) {
    if (move.hero != advice.hero) continue;
    figures.set("gain", gain_text(move.gain)).set("cost", cost_text(move.hero, move.own_shards, move.general_shards));
  }
  if (const auto& first = advice.first_gain) {
    figures.set("first", stars_text(first->step)).set("first_gain", gain_text(first->gain));
    figures.set("first_shards", hero.takes_general_shards ? cost_text(hero.id, {}, first->shards)
                                                          : cost_text(hero.id, first->shards, {}));
  }
  if (const auto& later = advice.later) {
    figures.set("later", stars_text(later->to));
    figures.set("when", when_text(advice.reason == VerdictReason::BoughtLater ? later->last_day : later->first_day));
  }
  if (advice.recruitment)
    figures.set("recruit", recruitment_text(*advice.recruitment, advice.seen, roadmap.generation));
  return say("advice.because", advice.reason, figures);
}

std::string joined_sentences(const std::vector<std::string>& sentences) {
  std::string text;
  for (const std::string& sentence : sentences) text += (text.empty() || sentence.empty() ? "" : " ") + sentence;
  return text;
}

}  // namespace shardwise
