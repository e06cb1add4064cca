#include "report/roadmap/evidence.h"

#include <fmt/core.h>

#include <algorithm>

#include "account/notation.h"
#include "game/mechanics.h"
#include "game/wording.h"
#include "report/roadmap/answer.h"
#include "report/roadmap/phrases.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::size_t kMostRecruits = 4;
// Less than this is no lead at all.
constexpr Percent kLevel{0.05};

// With its title and the heads of its columns, from one group of sentences.
Section section_of(std::string_view group, std::initializer_list<std::string_view> columns = {}) {
  Section section{say(fmt::format("advice.{}.title", group))};
  for (const std::string_view column : columns)
    section.table.head.push_back(say(fmt::format("advice.{}.{}", group, column)));
  return section;
}

// Each once, in order.
std::vector<HeroId> heroes_bought(const Advice& advice, int from_day) {
  std::vector<HeroId> heroes;
  for (const Purchase& purchase : advice.purchases) {
    if (purchase.first_day >= from_day && !std::ranges::contains(heroes, purchase.hero))
      heroes.push_back(purchase.hero);
  }
  return heroes;
}

std::vector<std::string> purchase_row(const Purchase& purchase) {
  const std::string when =
      purchase.last_day == 0 ? say("advice.timeline.today")
      : purchase.first_day == purchase.last_day
          ? say("advice.timeline.day", Json::object({{"count", purchase.first_day}}))
          : say("advice.timeline.days", Json::object({{"first", purchase.first_day}, {"last", purchase.last_day}}));
  const Json figures = Json::object({{"target", target_text(purchase.hero, purchase.to)},
                                     {"route", purchase.recruitment ? route_text(*purchase.recruitment) : ""},
                                     {"widget", purchase.widget ? Json(purchase.widget->to) : Json()}});
  return {when, say("advice.timeline.purchase", figures), grouped(purchase.general_shards.value),
          gain_text(purchase.total_gain)};
}

std::vector<std::string> lineup_row(const Roadmap& roadmap, Scenario scenario) {
  const ScenarioResult& before = roadmap.before.scenarios[scenario];
  const ScenarioResult& after = roadmap.after.scenarios[scenario];
  // The Bear is always the same, so the split that is fitted to it can be trusted.
  const bool fits_the_bear = scenario == Scenario::Bear && after.best_split;
  std::string heroes = listed_names(after.leaders);
  std::string troops = say("advice.lineups.split", fits_the_bear ? after.best_split->split : after.split);
  if (scenario == Scenario::Joining) {
    heroes = say("advice.lineups.joining", Json::object({{"attacks", listed_names(roadmap.after.joins_attacks)},
                                                         {"defences", listed_names(roadmap.after.joins_defences)}}));
    troops = say("advice.lineups.captains_split");
  } else if (before.leaders != after.leaders) {
    heroes = say("advice.lineups.was", Json::object({{"heroes", heroes}, {"before", listed_names(before.leaders)}}));
  }
  return {say("scenario.title", scenario), heroes, troops, troops_text(after.strength),
          fmt::format("{:.0f}%", after.weight.points)};
}

// Empty when the advice does what most players do with this hero.
std::string roulette_departure(const Roadmap& roadmap) {
  const std::optional<HeroId> id = generations()[roadmap.generation - 1].roulette_hero;
  std::vector<HeroId> instead = heroes_bought(roadmap.advice, 0);
  instead.erase(std::ranges::find(instead, id), instead.end());
  instead.resize(std::min<std::size_t>(instead.size(), 2));
  const auto hero = std::ranges::find(roadmap.heroes, id, &HeroAdvice::hero);
  if (hero == roadmap.heroes.end() || hero->locked || hero->target.stars() >= 4 || instead.empty()) return "";
  if (hero->verdict == Verdict::Develop || hero->reason == VerdictReason::Excluded) return "";
  return say(hero->fielded_in.empty() ? "advice.unusual.roulette" : "advice.unusual.roulette_fielded",
             Json::object({{"hero", hero_of(*id).name},
                           {"first", hero->first_gain ? stars_text(hero->first_gain->step) : ""},
                           {"instead", listed_names(instead)}}));
}

// The heroes of this generation whom the player could recruit now, and whom the advice never raises.
std::vector<HeroId> left_locked(const Roadmap& roadmap) {
  std::vector<HeroId> heroes;
  for (const HeroAdvice& each : roadmap.heroes) {
    if (each.reason != VerdictReason::Locked || hero_of(each.hero).generation != roadmap.generation) continue;
    const Recruitment& recruitment = *each.recruitment;
    const bool is_open = recruitment.in_days && recruitment.generation == roadmap.generation;
    if (is_open && hero_of(each.hero).rarity == Rarity::Mythic) heroes.push_back(each.hero);
  }
  return heroes;
}

std::string certainty_gist(const Roadmap& roadmap) {
  if (!roadmap.doubts_checked) return say("advice.sure.unchecked");
  if (roadmap.doubts.empty()) return say("advice.sure.nothing_at_stake");
  const auto open = std::ranges::count(roadmap.doubts, true, &Doubt::changes_advice);
  return open > 0 ? say("advice.sure.open", Json::object({{"count", open}})) : say("advice.sure.firm");
}

}  // namespace

Section steps_section(const Roadmap& roadmap) {
  const Plan& plan = roadmap.advice.plan;
  Section section = section_of("steps", {"step", "gain", "cost", "why"});
  if (plan.steps.empty()) return section;
  for (const Step& step : plan.steps) {
    const Card card = card_of(step);
    section.table.rows.push_back({card.title, gain_text(step.gain),
                                  cost_text(step.hero, step.own_shards, step.general_shards),
                                  joined_sentences({card.lines.begin() + 1, card.lines.end()})});
  }
  const bool departs = roadmap.outlook.recommendation == Recommendation::Save;
  section.lines = {say("advice.steps.gist", Json::object({{"before", troops_text(plan.strength_before)},
                                                          {"after", troops_text(plan.strength_after)}})),
                   say("advice.steps.strength"), stop_text(roadmap.advice.stops)};
  if (!departs) section.lines.push_back(proof_text(plan.proof));
  return section;
}

Section timeline_section(const Roadmap& roadmap) {
  const std::vector<HeroId> later = heroes_bought(roadmap.advice, 1);
  Section section = section_of("timeline", {"when", "buy", "cost", "gain"});
  for (const Purchase& purchase : roadmap.advice.purchases) section.table.rows.push_back(purchase_row(purchase));
  section.lines = {say("advice.timeline.gist", Json::object({{"heroes", later.empty() ? "" : listed_names(later)}})),
                   outlook_explanation(roadmap)};
  if (roadmap.outlook.recommendation == Recommendation::Save) {
    section.lines.push_back(say("advice.steps.today_alone", Json::object({{"targets", targets_text(roadmap.plan)},
                                                                          {"gain", gain_text(roadmap.plan.gain)}})));
  }
  const std::vector<std::string> guesses = outlook_guesses(roadmap);
  section.lines.append_range(guesses);
  section.lines.push_back(say("advice.timeline.caution"));
  return section;
}

Section recruits_section(const Roadmap& roadmap) {
  Section section = section_of("recruits", {"hero", "how", "then"});
  const std::vector<HeroId> awaited = heroes_bought(roadmap.advice, 1);
  std::vector<HeroId> named;
  for (const Recruit& recruit : roadmap.recruits) {
    if (named.size() == kMostRecruits) break;
    const HeroId hero = named.emplace_back(recruit.recruitment.hero);
    const std::string aside = std::ranges::contains(awaited, hero) ? "" : say("advice.recruits.not_awaited");
    section.table.rows.push_back({hero_of(hero).name,
                                  recruitment_text(recruit.recruitment, recruit.seen, roadmap.generation),
                                  joined_sentences({recruit_plan_text(recruit), aside})});
  }
  if (named.empty()) return section;
  const std::string example = fmt::format("{0}.recruit_in_days=3, {0}.recruit_in_days=never", hero_of(named[0]).key);
  section.lines = {say("advice.recruits.gist", Json::object({{"heroes", listed_names(named)}})),
                   say("advice.recruits.hint", Json::object({{"example", example}}))};
  return section;
}

Section heroes_section(const Roadmap& roadmap) {
  Section section = section_of("heroes", {"hero", "stars", "verdict", "why"});
  EnumArray<Verdict, int> counts;
  for (const HeroAdvice& hero : roadmap.heroes) {
    ++counts[hero.verdict];
    section.table.rows.push_back({hero_of(hero.hero).name, hero_stars_text(hero), say("advice.verdict", hero.verdict),
                                  verdict_text(hero, roadmap)});
  }
  if (!roadmap.heroes.empty()) section.lines = {say("advice.heroes.gist", counts)};
  return section;
}

Section lineups_section(const Roadmap& roadmap) {
  Section section = section_of("lineups", {"fight", "heroes", "troops", "strength", "weight"});
  section.lines = {say("advice.lineups.gist", Json::object({{"moves", !roadmap.advice.plan.steps.empty()}}))};
  std::vector<std::string> joiners;
  for (const Scenario scenario : kEvery<Scenario>) {
    section.table.rows.push_back(lineup_row(roadmap, scenario));
    const std::vector<HeroId>& usual = roadmap.after.scenarios[scenario].joiners;
    if (usual.empty() || scenario == Scenario::Joining) continue;
    joiners.push_back(say("advice.lineups.joiners", Json::object({{"scenario", say("scenario.phrase", scenario)},
                                                                  {"heroes", listed_names(usual)}})));
  }
  section.lines.push_back(joined_sentences(joiners));
  return section;
}

Section departures_section(const Roadmap& roadmap) {
  constexpr int kGenerationsToGrowOld = 3;
  Section section = section_of("unusual");
  if (std::string text = roulette_departure(roadmap); !text.empty()) section.lines.push_back(std::move(text));
  const std::vector<HeroId> bought = heroes_bought(roadmap.advice, 0);
  if (const std::vector<HeroId> locked = left_locked(roadmap); !locked.empty() && !bought.empty()) {
    section.lines.push_back(say("advice.unusual.not_recruited",
                                Json::object({{"hero", listed_names(locked)}, {"instead", listed_names(bought)}})));
  }
  for (const Step& move : moves_of(roadmap.advice.plan)) {
    const Hero& hero = hero_of(move.hero);
    const bool is_old = hero.rarity == Rarity::Mythic && hero.generation + kGenerationsToGrowOld <= roadmap.generation;
    if (is_old && move.general_shards.value > 0) {
      section.lines.push_back(say("advice.unusual.old_hero", Json::object({{"hero", hero.name}})));
    }
  }
  for (const Scenario scenario : kEvery<Scenario>) {
    const ScenarioResult& result = roadmap.after.scenarios[scenario];
    if (!result.better_joiners) continue;
    section.lines.push_back(say("advice.unusual.joiners", result.better_joiners->why,
                                Json::object({{"scenario", say("scenario.phrase", scenario)},
                                              {"usual", listed_names(result.joiners)},
                                              {"better", listed_names(result.better_joiners->joiners)},
                                              {"gain", percent_text(result.better_joiners->gain)}})));
  }
  return section;
}

Section budgets_section(const Roadmap& roadmap) {
  Section section = section_of("budgets", {"shards", "buy", "gain"});
  if (roadmap.ladder.size() < 2 || roadmap.ladder.back().plan.spent[Rarity::Mythic].value == 0) return section;
  section.lines = {say("advice.budgets.gist")};
  for (const Rung& rung : roadmap.ladder) {
    const std::string shards = shards_text(rung.mythic_shards);
    section.table.rows.push_back(
        {rung.in_hand ? say("advice.budgets.in_hand", Json::object({{"shards", shards}})) : shards,
         targets_text(rung.plan), gain_text(rung.plan.gain)});
  }
  return section;
}

Section certainty_section(const Roadmap& roadmap) {
  Section section = section_of("sure");
  section.lines = {certainty_gist(roadmap)};
  for (const Doubt& doubt : roadmap.doubts) {
    if (doubt.changes_advice) section.lines.push_back(doubt_text(doubt, roadmap.options.rules));
  }
  if (!roadmap.doubts.empty()) section.lines.push_back(say("advice.sure.method"));
  EnumArray<Grade, int> grades;
  for (const Mechanic& mechanic : mechanics()) grades[mechanic.evidence.grade] += mechanic.shapes_advice ? 1 : 0;
  section.lines.push_back(
      joined_sentences({say("advice.sure.rules", roadmap.options.rules.set), say("advice.sure.grades", grades)}));
  section.lines.push_back(say("advice.sure.not_modelled", Json::object({{"parts", Json::array(not_modelled())}})));
  return section;
}

std::string outlook_headline(const Roadmap& roadmap) {
  const Advice& advice = roadmap.advice;
  if (roadmap.outlook.recommendation == Recommendation::Spend) {
    return say(advice.plan.steps.empty() ? "advice.outlook.nothing" : "advice.outlook.spend");
  }
  return roadmap.outlook.mythic_kept.value > 0 && advice.next ? keep_card(roadmap)->title
                                                              : say("advice.outlook.redirect");
}

std::string outlook_explanation(const Roadmap& roadmap) {
  const Outlook& outlook = roadmap.outlook;
  const Json figures = Json::object({{"lead", percent_text({std::abs(outlook.average_lead.points)})},
                                     {"cost", percent_text(outlook.cost_now)},
                                     {"when", when_text(outlook.pays_back_in_days.value_or(0))}});
  if (outlook.recommendation == Recommendation::Spend) {
    if (roadmap.plan.spent[Rarity::Mythic].value == 0) return say("advice.outlook.no_spending");
    return say(outlook.can_save && outlook.average_lead.points < 0 ? "advice.outlook.waiting_loses"
                                                                   : "advice.outlook.no_rival",
               figures);
  }
  const bool leads = outlook.average_lead >= kLevel;
  return joined_sentences({say("advice.outlook.costs", figures),
                           leads && outlook.pays_back_in_days ? say("advice.outlook.pays_back", figures) : "",
                           say(leads ? "advice.outlook.leads" : "advice.outlook.level", figures)});
}

std::vector<std::string> outlook_guesses(const Roadmap& roadmap) {
  const Outlook& outlook = roadmap.outlook;
  std::vector<std::string> guesses{
      say("advice.guess.calendar", Json::object({{"day", outlook.server_day}})),
      say("advice.guess.income", Json::object({{"shards", shards_text(outlook.monthly_income, Rarity::Mythic)}}))};
  const auto by_roulette = std::ranges::find_if(roadmap.advice.purchases, [](const Purchase& each) {
    return each.recruitment && each.recruitment->shards > each.recruitment->missing;
  });
  if (by_roulette != roadmap.advice.purchases.end()) {
    guesses.push_back(
        say("advice.guess.roulette", Json::object({{"hero", hero_of(by_roulette->hero).name},
                                                   {"shards", shards_text(by_roulette->recruitment->shards)}})));
  }
  guesses.push_back(say(outlook.usual_widget.value > 0 ? "advice.guess.widgets" : "advice.guess.no_widgets",
                        Json::object({{"level", outlook.usual_widget}, {"days", outlook.widget_days}})));
  return guesses;
}

std::string hero_stars_text(const HeroAdvice& hero) {
  if (hero.verdict == Verdict::Develop) return change_text(hero.locked, hero.now, hero.target);
  return hero.locked ? say("advice.locked") : stars_text(hero.now);
}

}  // namespace shardwise
