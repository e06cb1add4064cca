#include "report/roadmap/why_view.h"

#include "account/notation.h"
#include "game/wording.h"
#include "report/account_words.h"
#include "report/roadmap/answer.h"
#include "report/roadmap/evidence.h"
#include "report/roadmap/phrases.h"
#include "report/roadmap/results_json.h"
#include "report/template.h"
#include "report/terminal_words.h"

namespace shardwise {
namespace {

std::string crossover_text(const Crossover& crossover, Scenario scenario) {
  // A smaller gap would read as none.
  constexpr Percent kLeastGap{0.05};
  if (scenario == Scenario::Joining && crossover.standing == Standing::Leads) return say("advice.crossover.joins");
  const Percent gap{-crossover.gain_at_max.points};
  return say("advice.crossover", crossover.standing,
             Json::object({{"rival", crossover.rival ? hero_of(*crossover.rival).name : ""},
                           {"stars", stars_text(crossover.step)},
                           {"shards", shards_text(crossover.shards)},
                           {"behind", crossover.rival && gap >= kLeastGap ? percent_text(gap) : ""}}));
}

Json crossovers_json(const ByScenario<Crossover>& crossovers) {
  ByScenario<Json> all;
  for (const Scenario scenario : kEvery<Scenario>) {
    const Crossover& each = crossovers[scenario];
    Json& json = all[scenario] =
        Json::object({{"standing", each.standing}, {"rival", each.rival ? Json(hero_of(*each.rival).key) : Json()}});
    if (each.standing == Standing::Overtakes) json.set("step", each.step).set("shards", each.shards);
    json.set("gain_at_max_percent", each.gain_at_max).set("text", crossover_text(each, scenario));
  }
  return all;
}

std::vector<Step> steps_of(const Explanation& explanation) {
  std::vector<Step> steps = explanation.roadmap.advice.plan.steps;
  std::erase_if(steps, [&](const Step& step) { return step.hero != explanation.hero.hero; });
  return steps;
}

Section standing_section(const Explanation& explanation) {
  const Json hero = Json::object({{"hero", hero_of(explanation.hero.hero).name}});
  Section section{
      say("advice.why.title", hero), {say("advice.why.gist")}, {{say("advice.why.fight"), say("advice.why.today")}}};
  bool changes = false;
  for (const Scenario scenario : kEvery<Scenario>) {
    const std::string today = crossover_text(explanation.crossovers[scenario], scenario);
    const std::string after = crossover_text(explanation.crossovers_after[scenario], scenario);
    changes |= after != today;
    section.table.rows.push_back(
        {say("scenario.title", scenario), today, after == today ? say("advice.why.same") : after});
  }
  if (changes) section.table.head.push_back(say("advice.why.after"));
  for (std::vector<std::string>& row : section.table.rows) row.resize(section.table.head.size());
  return section;
}

Words explanation_words(const Explanation& explanation, const Account& account) {
  const Roadmap& roadmap = explanation.roadmap;
  const HeroAdvice& advice = explanation.hero;
  const Hero& hero = hero_of(advice.hero);
  const Json figures = Json::object({{"hero", hero.name},
                                     {"stars", hero_stars_text(advice)},
                                     {"verdict", say("advice.verdict", advice.verdict)},
                                     {"headline", headline_of(roadmap)}});
  Words words{.headline = say("advice.why.headline", figures),
              .lines = {verdict_text(advice, roadmap)},
              .sections = {standing_section(explanation)}};
  for (const Step& move : moves_of({.steps = steps_of(explanation)})) {
    const Card card = card_of(move);
    words.lines.insert(words.lines.end(), card.lines.begin() + 1, card.lines.end());
  }
  if (advice.reason == VerdictReason::KeptFor) {
    const Card card = *keep_card(roadmap);
    words.lines.append_range(card.lines);
  } else if (advice.recruitment && advice.reason != VerdictReason::Locked) {
    words.lines.push_back(recruitment_text(*advice.recruitment, advice.seen, roadmap.generation));
  }
  if (explanation.recruit && advice.reason != VerdictReason::KeptFor) {
    words.lines.push_back(recruit_plan_text(*explanation.recruit));
  }
  if (!hero.takes_general_shards) words.lines.push_back(say("advice.why.own_only", figures));
  words.lines.push_back(say("advice.why.advice", figures));
  if (roadmap.advice.close_call) words.lines.push_back(close_call_text(*roadmap.advice.close_call));
  if (std::string notice = what_if_notice(account); !notice.empty()) words.warnings.push_back(std::move(notice));
  if (!advice.seen && hero.generation <= roadmap.generation)
    words.warnings.push_back(say("advice.why.unseen", figures));
  return words;
}

}  // namespace

Json explanation_json(const Explanation& explanation, const Account& account) {
  const HeroAdvice& hero = explanation.hero;
  const Words words = explanation_words(explanation, account);
  Json json = hero_json(hero, explanation.roadmap);
  json.set("caveat", joined_sentences(words.warnings))
      .set("obtained_by", hero.recruitment ? route_text(*hero.recruitment) : "")
      .set("crossovers", crossovers_json(explanation.crossovers))
      .set("crossovers_after_plan", crossovers_json(explanation.crossovers_after));
  if (const auto& today = explanation.today) {
    ByScenario<Percent> of_best;
    for (const Scenario scenario : kEvery<Scenario>) of_best[scenario] = today->scenarios[scenario].of_best;
    json.set("strength", today->strength).set("percent_of_best", of_best);
  }
  return json.set("steps", Json::array(steps_of(explanation), [](const Step& step) { return to_json(step); }))
      .set("advice", advice_json(explanation.roadmap))
      .set("words", to_json(words));
}

std::string explanation_text(const Explanation& explanation, const Account& account) {
  return terminal_text(explanation_words(explanation, account), [](const Question&) { return std::string(); });
}

}  // namespace shardwise
