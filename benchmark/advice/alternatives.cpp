#include "benchmark/advice/alternatives.h"

#include <algorithm>
#include <set>

#include "benchmark/plan/likely_leaders.h"
#include "benchmark/plan/steps.h"

namespace shardwise {
namespace {

constexpr std::array kRungs{0, 100, 200, 300, 450, 600, 800, 1000, 1500, 2000, 3000, 4000, 5000, 6500, 8000};
// The ladder reaches this far to either side of the shards in hand: about a generation of a spender's income.
constexpr int kLadderReach = 1000;
constexpr Effort kEffort{.tolerance = 0.001, .max_work = 20'000};
// Beyond this, the other budgets are searched among the likely leaders only.
constexpr int kNodesOfAHardPlan = 1000;
constexpr Percent kWorthRecruiting{0.5};

}  // namespace

std::vector<Rung> make_ladder(Scorer& scorer, const Build& planned, const Plan& plan, const Progress& progress) {
  Holdings holdings = scorer.holdings();
  const Shards in_hand = holdings.general_shards[Rarity::Mythic];
  std::set<Shards> budgets{{}, in_hand};
  for (const int rung : kRungs) {
    if (std::abs(rung - in_hand.value) <= kLadderReach) budgets.insert({rung});
  }
  std::vector<Rung> ladder;
  std::optional<Build> below;
  for (const Shards budget : budgets) {
    progress.throw_if_stopped();
    if (budget == in_hand) {
      ladder.push_back({budget, true, plan});
      below = planned;
      continue;
    }
    holdings.general_shards[Rarity::Mythic] = budget;
    const Prices prices(holdings, scorer.options());
    const bool plan_fits = budget < in_hand && prices.affords(planned);
    const auto leaders =
        plan.proof.nodes > kNodesOfAHardPlan ? std::optional(likely_leaders(scorer, prices)) : std::nullopt;
    const Solution best =
        best_build(scorer, prices, {.effort = kEffort, .to_beat = plan_fits ? planned : below, .leaders = leaders});
    ladder.push_back({budget, false, make_plan(scorer, prices, best, leaders)});
    below = best.build;
  }
  return ladder;
}

Shortlist beside_the_fielded(Scorer& scorer, HeroId hero, std::initializer_list<Build> builds) {
  Lineup allowed = Lineup::of({hero});
  for (const Build& build : builds) {
    const BestLineups best = scorer.best_lineups(build);
    for (const Scenario scenario : kEvery<Scenario>) {
      if (scenario != Scenario::Joining) allowed.add(best[scenario].lineup);
    }
  }
  return [allowed](Scenario /*scenario*/, Lineup lineup) {
    lineup.add(allowed);
    return lineup == allowed;
  };
}

std::optional<Recruit> recruit_of(Scorer& scorer, const Build& planned, HeroId hero) {
  const Holdings& today = scorer.holdings();
  const Hero& who = hero_of(hero);
  if (who.generation > today.generation || today.owned(hero) != nullptr) return {};
  const Recruitment recruitment = recruitment_of(today, hero);
  if (recruitment.missing.value == 0 || std::ranges::contains(scorer.options().excluded, hero)) return {};
  Holdings holdings = today;
  holdings.heroes.try_emplace(hero, AccountHero{.locked = true}).first->second.shards += recruitment.missing;
  const Prices prices(holdings, scorer.options());
  const Shortlist shortlist = beside_the_fielded(scorer, hero, {Build(today), planned});
  const Solution best =
      best_build(scorer, prices, {.effort = kEffort, .to_beat = planned, .fielding = hero, .shortlist = shortlist});
  if (!best.build.has(hero)) return {};
  return Recruit{recruitment, today.heroes.contains(hero), best.build.star_step(hero),
                 prices.cost(hero, best.build[hero]).general, gain_between(scorer.score(planned), best.score)};
}

std::vector<Recruit> find_recruits(Scorer& scorer, const Build& planned) {
  std::vector<Recruit> recruits;
  for (const Hero& hero : heroes()) {
    if (!hero.takes_general_shards) continue;
    const std::optional<Recruit> recruit = recruit_of(scorer, planned, hero.id);
    if (recruit && recruit->gain >= kWorthRecruiting) recruits.push_back(*recruit);
  }
  std::ranges::stable_sort(recruits, std::greater{}, &Recruit::gain);
  return recruits;
}

}  // namespace shardwise
