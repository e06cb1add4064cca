#include "benchmark/advice/alternatives.h"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "account/notation.h"
#include "benchmark/plan/steps.h"
#include "benchmark/wording.h"

namespace shardwise {
namespace {

constexpr std::array kRungs{0,    100,  200,  300,  450,  600,  800,  1000, 1250,
                            1500, 2000, 2500, 3000, 4000, 5000, 6500, 8000};
// The ladder reaches this far beyond the shards in hand: about two generations of a spender's income.
constexpr Shards kLadderHeadroom{1500};
constexpr Effort kRungEffort{.max_work = 60'000};

constexpr Percent kWorthRecruiting{0.1};
constexpr Effort kProspectEffort{.tolerance = 0.001, .max_work = 5'000};

// The account's score with a hero's widget at each level above its own, from the highest down.
std::vector<std::pair<WidgetLevel, double>> widget_scores(const Scorer& base, Holdings holdings, const Ranking& ranking,
                                                          HeroId hero) {
  const Build build(holdings);
  const WidgetLevel had = holdings.heroes.at(hero).widget;
  ByScenario<std::vector<Lineup>> stronger;  // those that beat today's best at the level above
  std::vector<std::pair<WidgetLevel, double>> scores;
  for (WidgetLevel level{WidgetLevel::kMax}; level > had; --level.value) {
    holdings.heroes.at(hero).widget = level;
    Scorer scorer = base.for_account(holdings);
    BestLineups best;
    for (const Scenario scenario : kEvery<Scenario>) {
      std::vector<Lineup>& lineups = stronger[scenario];
      if (scores.empty() && scenario != Scenario::Joining) {
        lineups = scorer.lineups(scenario, build);
        std::erase_if(lineups, [&](const Lineup& lineup) { return !lineup.contains(hero); });
      }
      const double today = best[scenario].score = std::log(ranking.scenarios[scenario].strength);
      for (const auto& [lineup, score] : scorer.score(scenario, std::exchange(lineups, {}), build)) {
        if (score > today + kSameScore) lineups.push_back(lineup);
        best[scenario].score = std::max(best[scenario].score, score);
      }
    }
    if (std::ranges::all_of(stronger, &std::vector<Lineup>::empty)) break;
    scores.emplace_back(level, scorer.weighted(best));
  }
  return scores;
}

}  // namespace

std::vector<Rung> make_ladder(Scorer& scorer, const Solution& solution, const Plan& plan) {
  Holdings holdings = scorer.holdings();
  const Shards in_hand = holdings.general_shards[Rarity::Mythic];
  std::set<Shards> budgets{in_hand};
  for (const int rung : kRungs) {
    if (Shards{rung} <= in_hand + kLadderHeadroom) budgets.insert({rung});
  }
  std::vector<Rung> ladder;
  std::optional<Build> below;
  for (const Shards budget : budgets) {
    if (budget == in_hand) {
      ladder.push_back({budget, true, plan});
      below = solution.build;
      continue;
    }
    holdings.general_shards[Rarity::Mythic] = budget;
    const Prices prices(holdings, scorer.options());
    const Solution best = best_build(
        scorer, prices, {kRungEffort, prices.affords(solution.build) && budget < in_hand ? solution.build : below});
    ladder.push_back({budget, false, make_plan(scorer, prices, best)});
    below = best.build;
  }
  return ladder;
}

std::vector<Prospect> find_prospects(Scorer& scorer, const Solution& solution) {
  std::vector<Prospect> prospects;
  for (const Hero& hero : heroes()) {
    Holdings holdings = scorer.holdings();
    if (hero.generation > holdings.generation || !holdings.heroes.emplace(hero.id, AccountHero{.locked = true}).second)
      continue;
    const Solution best = best_build(scorer, Prices(holdings, scorer.options()),
                                     {.effort = kProspectEffort, .to_beat = solution.build, .fielding = hero.id});
    Prospect prospect{hero.id, best.build.star_step(hero.id), gain_between(solution.score, best.score),
                      channels_text(hero, holdings.generation)};
    if (!best.build.has(hero.id) || prospect.gain < kWorthRecruiting) continue;
    prospect.text =
        fmt::format("{} was not seen. Recruited and taken to {} with these shards, {} would beat the plan by {}.",
                    hero.name, stars_text(prospect.target), hero.name, percent_text(prospect.gain));
    prospects.push_back(std::move(prospect));
  }
  std::ranges::stable_sort(prospects, std::greater{}, &Prospect::gain);
  return prospects;
}

std::vector<WidgetAdvice> rank_widgets(const Scorer& scorer, const Holdings& holdings, const Ranking& ranking) {
  std::vector<WidgetAdvice> list;
  for (const RankedHero& ranked : ranking.heroes) {
    if (!hero_of(ranked.hero).widget) continue;
    WidgetAdvice best;
    for (const auto& [level, score] : widget_scores(scorer, holdings, ranking, ranked.hero)) {
      WidgetAdvice advice{.hero = ranked.hero,
                          .from = holdings.heroes.at(ranked.hero).widget,
                          .to = level,
                          .gain = gain_between(std::log(ranking.strength), score)};
      for (int next = advice.from.value + 1; next <= level.value; ++next) advice.widgets += widget_cost({next});
      advice.gain_per_10_widgets = advice.gain * (10.0 / advice.widgets);
      if (advice.gain_per_10_widgets >= best.gain_per_10_widgets) best = advice;
    }
    if (best.gain > gain_between(0, kSameScore)) list.push_back(best);
  }
  std::ranges::stable_sort(list, std::greater{}, &WidgetAdvice::gain_per_10_widgets);
  return list;
}

}  // namespace shardwise
