#include "report/ranking/ranking_view.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "account/assumptions.h"
#include "account/notation.h"
#include "benchmark/usual.h"
#include "game/wording.h"
#include "report/account_words.h"
#include "report/battles/wording.h"
#include "report/roadmap/phrases.h"
#include "report/template.h"

namespace shardwise {
namespace {

// A finer split is worth a sentence from here on.
constexpr Percent kWorthAnotherSplit{2};

using Lines = std::vector<std::string>;

std::string whole_percent(Percent share) { return std::to_string(std::lround(share.points)) + "%"; }

// The lineup that is best in the fights that count most.
std::vector<HeroId> main_lineup(const Ranking& ranking) {
  const auto weight_of = [&](Scenario scenario) {
    double weight = scenario == Scenario::Joining ? -1 : 0;
    for (const Scenario each : kEvery<Scenario>) {
      const ScenarioResult& other = ranking.scenarios[each];
      const bool both_led = scenario != Scenario::Joining && each != Scenario::Joining;
      if (both_led && other.leaders == ranking.scenarios[scenario].leaders) weight += other.weight.points;
    }
    return weight;
  };
  return ranking.scenarios[*std::ranges::max_element(kEvery<Scenario>, {}, weight_of)].leaders;
}

Lines joining_lines(const Ranking& ranking) {
  const auto line = [&](const std::string& key, const std::vector<HeroId>& sent, Side side) {
    const auto& named = sent.empty() ? asked_joiners(side, ranking.generation) : sent;
    return say(sent.empty() ? key + "_none" : key, Json::object({{"heroes", listed_names(named)}}));
  };
  Lines lines{say("rank.joining.marches", Json::object({{"count", ranking.marches}})),
              line("rank.joining.attacks", ranking.joins_attacks, Side::Attacker),
              line("rank.joining.defences", ranking.joins_defences, Side::Defender)};
  if (!ranking.joins_below_top.empty()) {
    lines.push_back(say("rank.joining.below_top", Json::object({{"heroes", listed_names(ranking.joins_below_top)}})));
  }
  return lines;
}

// The joiners of a scenario that the player leads, and what would do better than the usual.
Lines fine_points(Scenario scenario, const ScenarioResult& result) {
  const std::string phrase = say("scenario.phrase", scenario);
  Lines lines;
  if (!result.joiners.empty()) {
    lines.push_back(
        say("rank.fine.joiners", Json::object({{"scenario", phrase}, {"heroes", listed_names(result.joiners)}})));
  }
  if (const auto& better = result.better_joiners) {
    lines.push_back(
        say("rank.fine.better", better->why,
            Json::object({{"heroes", listed_names(better->joiners)}, {"gain", percent_text(better->gain)}})));
  }
  if (const auto& best = result.best_split; best && best->gain >= kWorthAnotherSplit) {
    lines.push_back(say("rank.fine.split", Json::object({{"scenario", phrase},
                                                         {"split", split_text(best->split)},
                                                         {"gain", percent_text(best->gain)},
                                                         {"formation", split_text(result.split)}})));
  }
  return lines;
}

Lines scenario_lines(const Ranking& ranking, Scenario scenario) {
  const ScenarioResult& result = ranking.scenarios[scenario];
  Lines lines{say("scenario.description", scenario)};
  if (scenario == Scenario::Joining) {
    lines.append_range(joining_lines(ranking));
  } else {
    lines.push_back(say(result.leaders.empty() ? "rank.card.troops_only" : "rank.card.lineup",
                        Json::object({{"heroes", listed_names(result.leaders)},
                                      {"infantry", result.split[TroopClass::Infantry]},
                                      {"cavalry", result.split[TroopClass::Cavalry]},
                                      {"archers", result.split[TroopClass::Archer]}})));
    lines.append_range(fine_points(scenario, result));
  }
  lines.push_back(say("rank.card.strength", Json::object({{"strength", troops_text(result.strength)},
                                                          {"weight", whole_percent(result.weight)}})));
  return lines;
}

std::string hero_line(const RankedHero& row) {
  Lines fielded;
  for (const Scenario scenario : kEvery<Scenario>) {
    if (row.scenarios[scenario].fielded) fielded.push_back(say("scenario.phrase", scenario));
  }
  return fielded.empty() ? say("rank.heroes.behind", Json::object({{"share", percent_text(row.of_best)}}))
                         : say("rank.heroes.best_in", Json::object({{"scenarios", listed(fielded)}}));
}

Json hero_json(HeroId hero, double strength, Percent of_best) {
  return Json::object({{"hero", hero_of(hero).key},
                       {"class", hero_of(hero).troop_class},
                       {"strength", strength},
                       {"percent_of_best", of_best}});
}

Json scenario_json(const Ranking& ranking, Scenario scenario) {
  const ScenarioResult& result = ranking.scenarios[scenario];
  Json json = Json::object({{"strength", result.strength},
                            {"weight_percent", result.weight},
                            {"leaders", keys_of(result.leaders)},
                            {"joiners", keys_of(result.joiners)},
                            {"split", result.split},
                            {"title", say("scenario.title", scenario)},
                            {"lines", Json::array(scenario_lines(ranking, scenario))}});
  if (scenario == Scenario::Joining) {
    json.merge(Json::object({{"captain", keys_of(result.captain)},
                             {"marches", ranking.marches},
                             {"in_attacks", keys_of(ranking.joins_attacks)},
                             {"in_defences", keys_of(ranking.joins_defences)}}));
  }
  if (const auto& best = result.best_split) {
    json.set("best_split",
             Json::object({{"split", best->split}, {"strength", best->strength}, {"gain_percent", best->gain}}));
  }
  if (const auto& better = result.better_joiners) {
    json.set(
        "better_joiners",
        Json::object({{"joiners", keys_of(better->joiners)}, {"gain_percent", better->gain}, {"why", better->why}}));
  }
  std::vector<const RankedHero*> rows(ranking.heroes.size());
  std::ranges::transform(ranking.heroes, rows.begin(), [](const RankedHero& row) { return &row; });
  std::ranges::stable_sort(rows, std::greater{}, [&](const RankedHero* row) {
    return std::pair{row->scenarios[scenario].strength, row->scenarios[scenario].fielded};
  });
  json.set("heroes", Json::array(rows, [&](const RankedHero* row) {
             const HeroScore& score = row->scenarios[scenario];
             return hero_json(row->hero, score.strength, score.of_best).set("leaders", keys_of(score.leaders));
           }));
  return json;
}

Section lineups_section(const Ranking& ranking) {
  Section section{say("rank.lineups.title"), {say("rank.lineups.legend"), say("rank.lineups.weights")}};
  for (const std::string column : {"fight", "heroes", "split", "strength", "weight"}) {
    section.table.head.push_back(say("rank.lineups." + column));
  }
  for (const Scenario scenario : kEvery<Scenario>) {
    const ScenarioResult& result = ranking.scenarios[scenario];
    const bool joins = scenario == Scenario::Joining;
    const std::string leaders = result.leaders.empty() ? say("rank.lineups.nobody") : names_text(result.leaders);
    section.table.rows.push_back({say("scenario.title", scenario), joins ? say("rank.lineups.several") : leaders,
                                  joins ? say("rank.lineups.captain_decides") : split_text(result.split),
                                  troops_text(result.strength), whole_percent(result.weight)});
  }
  return section;
}

Section leading_section(const Ranking& ranking) {
  Section section{say("rank.fine.title")};
  for (const Scenario scenario : kEvery<Scenario>) {
    if (scenario != Scenario::Joining) section.lines.append_range(fine_points(scenario, ranking.scenarios[scenario]));
  }
  return section;
}

Section heroes_section(const Ranking& ranking) {
  Section section{say("rank.heroes.title"), {say("rank.heroes.legend")}};
  section.table.head = {say("rank.heroes.hero"), say("rank.heroes.stars"), say("rank.heroes.overall")};
  for (const Scenario scenario : kEvery<Scenario>) section.table.head.push_back(say("scenario.title", scenario));
  const std::string fielded = say("rank.heroes.fielded");
  for (const RankedHero& row : ranking.heroes) {
    Lines cells{hero_of(row.hero).name, stars_text(row.star_step), percent_text(row.of_best)};
    for (const Scenario scenario : kEvery<Scenario>) {
      const HeroScore& score = row.scenarios[scenario];
      const std::string otherwise = scenario == Scenario::Joining ? "-" : percent_text(score.of_best);
      cells.push_back(score.fielded ? fielded : otherwise);
    }
    section.table.rows.push_back(std::move(cells));
  }
  return section;
}

}  // namespace

Json to_json(const Ranking& ranking) {
  Json scenarios = Json::object();
  for (const Scenario scenario : kEvery<Scenario>) scenarios.set(name_of(scenario), scenario_json(ranking, scenario));
  const auto row_json = [](const RankedHero& row) {
    const Json who = Json::object({{"hero", hero_of(row.hero).name}, {"stars", stars_text(row.star_step)}});
    return hero_json(row.hero, row.strength, row.of_best)
        .set("star_step", row.star_step)
        .set("title", say("rank.heroes.title_of", who))
        .set("lines", Json::array().push(hero_line(row)));
  };
  return Json::object(
      {{"strength", ranking.strength}, {"scenarios", scenarios}, {"heroes", Json::array(ranking.heroes, row_json)}});
}

Words words_of(const Ranking& ranking, const Account& account, std::optional<StarStep> tier_list_stars) {
  const Json figures = Json::object({{"heroes", listed_names(main_lineup(ranking))},
                                     {"generation", ranking.generation},
                                     {"strength", troops_text(ranking.strength)},
                                     {"stars", stars_text(tier_list_stars.value_or(StarStep{}))}});
  const std::string kind = tier_list_stars ? "tier_list" : "account";
  Words words{
      .headline = say("rank.headline." + (ranking.heroes.empty() ? "nobody" : kind), figures),
      .sections = {
          lineups_section(ranking), {say("rank.joining.title"), joining_lines(ranking)}, leading_section(ranking)}};
  if (tier_list_stars) words.lines.push_back(say("rank.tier_list", figures));
  words.lines.append_range(Lines{say("rank.strength", figures), say("rank.meaning", figures)});
  if (!ranking.heroes.empty()) words.sections.push_back(heroes_section(ranking));
  if (std::string notice = what_if_notice(account); !notice.empty()) words.warnings.push_back(std::move(notice));
  if (!account.troops.marches)
    words.assumed.push_back(say("rank.assumed.marches", Json::object({{"count", ranking.marches}})));
  for (const Assumption& assumption : account.assumptions) {
    if (bears_on_fights(assumption)) words.assumed.push_back(say("rank.assumed.value", assumption_json(assumption)));
  }
  words.assumed.push_back(say("rank.assumed.opponents", figures));
  words.assumed.push_back(say("rank.assumed.bear"));
  return words;
}

}  // namespace shardwise
