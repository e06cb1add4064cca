#include "report/upgrades/compare_words.h"

#include <cmath>

#include "account/notation.h"
#include "benchmark/strength/setup.h"
#include "game/wording.h"
#include "report/account_words.h"
#include "report/roadmap/phrases.h"
#include "report/template.h"
#include "report/terminal_words.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr Percent kEven{0.05};

// Who is ahead by a gain of the second over the first, and by how much of the other's strength.
struct Lead {
  explicit Lead(Percent gain)
      : ahead(gain.points > 0 ? 1 : 0), by(gain.points > 0 ? gain : to_percent(Factor{} / to_factor(gain))) {}

  bool is_even() const { return by < kEven; }

  std::size_t ahead;
  Percent by;
};

std::string lead_text(Percent gain, const BuildNames& letters) {
  const Lead lead(gain);
  return say(lead.is_even() ? "compare.row.even" : "compare.row.ahead",
             Json::object({{"name", letters[lead.ahead]}, {"gain", percent_text(lead.by)}}));
}

BuildNames letters() { return {say("compare.first"), say("compare.second")}; }

std::string lineup_text(Scenario scenario, const BuildInScenario& best) {
  return say(is_led(scenario) ? "compare.row.lineup" : "compare.row.joiners",
             Json::object({{"leaders", names_text(best.leaders)}, {"split", split_text(best.split)}}));
}

Words words_of(const Comparison& comparison, const BuildNames& names) {
  const Lead lead(comparison.gain);
  const BuildNames marks = letters();
  Json figures = Json::object({{"stronger", marks[lead.ahead]},
                               {"weaker", marks[1 - lead.ahead]},
                               {"stronger_name", names[lead.ahead]},
                               {"weaker_name", names[1 - lead.ahead]},
                               {"first", marks[0]},
                               {"gain", percent_text(lead.by)},
                               {"generation", comparison.generation}});
  Words words{.headline = say(lead.is_even() ? "compare.headline.even" : "compare.headline.stronger", figures)};
  Section table{say("compare.table.title"), {say("compare.table.gist")}};
  table.table.head = {say("compare.table.fight"), say("compare.table.ahead"), marks[0], marks[1]};
  std::vector<Scenario> exceptions;
  for (const Scenario scenario : kEvery<Scenario>) {
    const Lead here(comparison.scenario_gains[scenario]);
    if (!lead.is_even() && !here.is_even() && here.ahead != lead.ahead) exceptions.push_back(scenario);
    table.table.rows.push_back({say("scenario.title", scenario), lead_text(comparison.scenario_gains[scenario], marks),
                                lineup_text(scenario, comparison.builds[0].scenarios[scenario]),
                                lineup_text(scenario, comparison.builds[1].scenarios[scenario])});
  }
  if (!exceptions.empty())
    words.lines.push_back(say("compare.except", figures.set("scenarios", scenarios_text(exceptions))));
  for (std::size_t i = 0; i < names.size(); ++i) {
    const HeadToHead& attack = comparison.builds[i].attacking;
    words.lines.push_back(say("compare.head_to_head", Json::object({{"attacker", marks[i]},
                                                                    {"defender", marks[1 - i]},
                                                                    {"attackers", grouped(attack.attackers.value)},
                                                                    {"defenders", grouped(attack.defenders.value)},
                                                                    {"chance", std::lround(100 * attack.win_rate)}})));
  }
  if (comparison.generations_differ) words.assumed.push_back(say("compare.one_generation", figures));
  if (comparison.styles_differ) words.assumed.push_back(say("compare.one_style", figures));
  words.sections.push_back(table);
  return words;
}

std::string name_with_what_ifs(const std::string& title, const Account& account) {
  std::vector<std::string> supposed;
  supposed.reserve(account.what_ifs.size());
  for (const Assignment& what_if : account.what_ifs) {
    supposed.push_back(say("compare.what_if", Json::object({{"label", label_of(what_if.field)},
                                                            {"value", shown_text(what_if.field, what_if.value)}})));
  }
  return say("compare.name", Json::object({{"title", title}, {"what_ifs", listed(supposed)}}));
}

}  // namespace

BuildNames build_names(const BuildNames& titles, const Account& first, const Account& second) {
  return {name_with_what_ifs(titles[0], first), name_with_what_ifs(titles[1], second)};
}

Json comparison_json(const Comparison& comparison, const BuildNames& names) {
  const auto hero_keys = [](const std::vector<HeroId>& ids) {
    return Json::array(ids, [](HeroId id) { return hero_of(id).key; });
  };
  Json json = Json::object({{"gain_percent", comparison.gain}, {"generation", comparison.generation}});
  constexpr std::array kKeys{"first", "second"};
  for (std::size_t i = 0; i < names.size(); ++i) {
    const ComparedBuild& build = comparison.builds[i];
    json.set(kKeys[i],
             Json::object(
                 {{"name", names[i]}, {"strength", build.strength}, {"attack_win_rate", build.attacking.win_rate}}));
  }
  Json scenarios = Json::object();
  for (const Scenario scenario : kEvery<Scenario>) {
    Json row =
        Json::object({{"gain_percent", comparison.scenario_gains[scenario]}, {"weight", comparison.weights[scenario]}});
    for (std::size_t i = 0; i < names.size(); ++i) {
      const BuildInScenario& best = comparison.builds[i].scenarios[scenario];
      row.set(kKeys[i], Json::object({{"strength", best.strength},
                                      {"leaders", hero_keys(best.leaders)},
                                      {"split", is_led(scenario) ? Json(best.split) : Json()}}));
    }
    scenarios.set(name_of(scenario), row);
  }
  return json.set("scenarios", scenarios).set("words", to_json(words_of(comparison, names)));
}

std::string comparison_text(const Comparison& comparison, const BuildNames& names) {
  return terminal_text(words_of(comparison, names), {});
}

}  // namespace shardwise
