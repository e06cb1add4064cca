#include "benchmark/advice/challenge.h"

#include <fmt/core.h>

#include "account/notation.h"
#include "benchmark/plan/reasons.h"
#include "benchmark/wording.h"

namespace shardwise {
namespace {

std::string overtaking_text(const Crossover& crossover) {
  return fmt::format("{} at {}",
                     crossover.rival ? "overtakes " + hero_of(*crossover.rival).name : "takes the empty slot",
                     stars_text(crossover.step));
}

// `lead` is the hero's over the best lineup without them: today for a leader, otherwise at five stars.
std::string text_of(const Crossover& crossover, double lead) {
  const std::string rival = crossover.rival ? hero_of(*crossover.rival).name : "an empty slot";
  const std::string distance = percent_text({std::abs(gain_between(0, lead).points)});
  const bool level = std::abs(lead) <= kSameScore;
  switch (crossover.standing) {
    case Standing::Leads:
      if (!crossover.rival) return "leads, with no rival";
      return level ? "leads, level with " + rival : fmt::format("leads, {} ahead of {}", distance, rival);
    case Standing::Overtakes:
      return fmt::format("{} ({})", overtaking_text(crossover), shards_text(crossover.shards));
    case Standing::Never:
      if (!std::isfinite(lead)) return "is kept out by your pin or exclusion";
      return level ? fmt::format("at best equals {}", rival)
                   : fmt::format("is {} behind {} even at 5 stars", distance, rival);
  }
  return {};
}

Challenge challenge_of(Scorer& scorer, const Prices& prices, const Ranking& ranking, HeroId hero) {
  const Build& now = prices.start();
  const Build top = now.with(hero, StarStep::kMax);
  Contenders with(scorer, top, [&](Scenario, const Lineup& lineup) { return lineup.contains(hero); });
  Contenders without(scorer, top, [&](Scenario, const Lineup& lineup) { return !lineup.contains(hero); });
  const BestLineups with_at_top = with.lower_to(top);
  const BestLineups without_at_top = without.lower_to(top);
  const BestLineups rivals = without.best_at(now);

  Challenge challenge{.hero = hero};
  const double score_now = std::log(ranking.strength);
  bool counts = true;
  for (int step = StarStep::kMax; step > now[hero] && counts; --step) {
    const BestLineups own = with.lower_to(now.with(hero, step));
    BestLineups best = hero_of(hero).passive ? without.lower_to(now.with(hero, step)) : rivals;
    counts = false;
    for (const Scenario scenario : kEvery<Scenario>) {
      if (own[scenario].score <= best[scenario].score + kSameScore) continue;
      best[scenario] = own[scenario];
      challenge.crossovers[scenario] = {
          .standing = Standing::Overtakes, .step = {step}, .shards = prices.cost(hero, step).total()};
      counts = true;
    }
    if (const double score = scorer.weighted(best); score > score_now + 2 * kSameScore) {
      challenge.first_gain = {step};
      challenge.first_gain_cost = prices.cost(hero, step);
      challenge.first_gain_size = gain_between(score_now, score);
      counts = true;
    }
  }

  for (const Scenario scenario : kEvery<Scenario>) {
    Crossover& crossover = challenge.crossovers[scenario];
    const ScenarioResult& best = ranking.scenarios[scenario];
    const bool leads = std::ranges::count(best.leaders, hero) > 0;
    if (leads) crossover = {.standing = Standing::Leads};
    const double to_beat = leads ? std::log(best.strength) : without_at_top[scenario].score;
    crossover.rival = holder_of_slot(rivals[scenario].lineup, scenario, hero);
    crossover.gain_at_max = gain_between(to_beat, with_at_top[scenario].score);
    crossover.text =
        text_of(crossover, leads ? to_beat - rivals[scenario].score : with_at_top[scenario].score - to_beat);
  }
  return challenge;
}

}  // namespace

std::vector<Challenge> challenges(Scorer& scorer, const Prices& prices, const Ranking& ranking) {
  std::vector<Challenge> all;
  for (const auto& [hero, seen] : scorer.holdings().heroes) all.push_back(challenge_of(scorer, prices, ranking, hero));
  return all;
}

std::string crossover_summary(const ByScenario<Crossover>& crossovers) {
  std::vector<std::pair<std::string, std::vector<Scenario>>> groups;
  for (const Standing standing : {Standing::Leads, Standing::Overtakes}) {
    for (const Scenario scenario : kEvery<Scenario>) {
      if (crossovers[scenario].standing != standing) continue;
      const std::string text = standing == Standing::Leads ? "is your best" : overtaking_text(crossovers[scenario]);
      auto group = std::ranges::find(groups, text, &decltype(groups)::value_type::first);
      if (group == groups.end()) group = groups.insert(group, {text, {}});
      group->second.push_back(scenario);
    }
  }
  std::string summary;
  for (const auto& [text, scenarios] : groups) {
    summary += fmt::format("{}{} in {}", summary.empty() ? "" : "; ", text, scenarios_text(scenarios));
  }
  return summary.empty() ? "takes no slot, even at 5 stars" : summary;
}

}  // namespace shardwise
