#include "search/bear/own_rally.h"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "account/fighter.h"
#include "benchmark/usual.h"

namespace shardwise {
namespace {

// Only the kinds of troops matter to the rates.
constexpr ByClass<Troops> kOneOfEach{{{{1}, {1}, {1}}}};

// Every way to fill the remaining places from the kinds, with repeats.
void add_joiner_sets(std::span<const HeroId> kinds, std::vector<Joiner> set, std::vector<std::vector<Joiner>>& sets) {
  if (set.size() == kCountedJoiners || kinds.empty()) {
    sets.push_back(std::move(set));
    return;
  }
  for (set.emplace_back(); !kinds.empty(); kinds = kinds.subspan(1)) {
    set.back() = {kinds.front(), {SkillLevel::kMax}};
    add_joiner_sets(kinds, set, sets);
  }
}

}  // namespace

std::vector<HeroId> OwnRally::candidates(TroopClass line) const {
  std::vector<HeroId> owned = holdings_.owned_heroes();
  std::erase_if(owned, [&](HeroId hero) {
    return hero_of(hero).troop_class != line || std::ranges::contains(options_.excluded, hero);
  });
  const auto pinned = std::ranges::find_first_of(owned, options_.pinned);
  return pinned == owned.end() ? owned : std::vector{*pinned};
}

std::vector<RallyChoice> OwnRally::every_trio() const {
  std::vector<RallyChoice> trios(1);
  for (const TroopClass line : kEvery<TroopClass>) {
    std::vector<RallyChoice> longer;
    for (const HeroId hero : candidates(line)) {
      for (const RallyChoice& trio : trios) longer.emplace_back(trio).leaders.push_back(hero);
    }
    if (!longer.empty()) trios = std::move(longer);
  }
  return trios;
}

Fighter OwnRally::fighter(const RallyChoice& choice, const ByClass<Troops>& troops) const {
  return make_fighter(holdings_, {choice.leaders, choice.joiners, troops, Role::Rally}, options_.rules);
}

HunterRates OwnRally::rates(const RallyChoice& choice) const {
  return hunter_rates(fighter(choice, kOneOfEach), trap_, options_.rules);
}

double OwnRally::smooth_points(const RallyChoice& choice) const {
  const Fighter hunter = fighter(choice, kOneOfEach);
  const SideMeans skills(hunter, options_.rules);
  return troops_.most_alone(
      bear_rates(skills, muster(hunter.squads, options_.rules), hunter.bonus, trap_, LineSet::all()));
}

RallyChoice OwnRally::best(const std::vector<HeroId>& kinds) const {
  std::vector<std::vector<Joiner>> sets;
  add_joiner_sets(kinds, {}, sets);
  // Leaders' skills can only dilute a joiner's bonus, so joiners add the most to a rally without leaders.
  double most_from_joiners = 1;
  const double leaderless = smooth_points({});
  for (const auto& set : sets) most_from_joiners = std::max(most_from_joiners, smooth_points({{}, set}) / leaderless);

  std::vector<RallyChoice> trios = every_trio();
  for (RallyChoice& trio : trios) trio.points = smooth_points(trio);
  std::ranges::stable_sort(trios, std::greater{}, &RallyChoice::points);

  RallyChoice best;
  for (const RallyChoice& trio : trios) {
    if (trio.points * most_from_joiners <= best.points) break;
    for (const auto& set : sets) {
      RallyChoice choice{trio.leaders, set};
      if (smooth_points(choice) <= best.points) continue;
      choice.points = troops_.best_alone(rates(choice)).points;
      if (choice.points > best.points) best = std::move(choice);
    }
  }
  return best;
}

Fighter usual_rally_for(const Holdings& holdings, const Rules& rules) {
  Holdings captain = usual_holdings(holdings.generation, usual_stars());
  captain.troops = holdings.troops;
  std::vector<Joiner> joiners = usual_joiners(Side::Attacker, holdings.generation);
  joiners.resize(std::min(joiners.size(), kCountedJoiners - 1));
  const std::vector<HeroId> leaders = usual_armies(Side::Attacker, holdings.generation).front().leaders;
  return make_fighter(captain, {leaders, joiners, kOneOfEach, Role::Rally}, rules);
}

}  // namespace shardwise
