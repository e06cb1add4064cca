#include "benchmark/strength/fine_points.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "benchmark/usual.h"

namespace shardwise {
namespace {

constexpr int kWholeMarch = 100;
constexpr Percent kWorthChangingJoiners{1};

// The best split on a grid that reaches `radius` points each way from `centre`.
ScoredLineup best_split_near(const Opposition::Contest& contest, const Split& centre, int radius, int step) {
  ScoredLineup best;
  for (int infantry = centre.values[0] - radius; infantry <= centre.values[0] + radius; infantry += step) {
    for (int cavalry = centre.values[1] - radius; cavalry <= centre.values[1] + radius; cavalry += step) {
      const Split split{{infantry, cavalry, kWholeMarch - infantry - cavalry}};
      if (std::ranges::min(split) < 0) continue;
      if (const double score = contest.score(split); score > best.score) best = {.score = score, .split = split};
    }
  }
  return best;
}

// Those whom captains ask for come first, so that they win among equals.
std::vector<HeroId> possible_joiners(Side side, int generation) {
  std::vector<HeroId> joiners = asked_joiners(side, generation);
  for (const Hero& hero : heroes()) {
    const bool always_on = hero.skills.front().fights() && hero.skills.front().trigger.trigger.when == When::Always;
    if (always_on && hero.generation <= generation && !std::ranges::contains(joiners, hero.id))
      joiners.push_back(hero.id);
  }
  return joiners;
}

BetterJoiners::Why why_better(const std::vector<HeroId>& joiners, Side side) {
  const bool attacks = side == Side::Attacker;
  const bool crosses_over = std::ranges::any_of(joiners, [&](HeroId hero) {
    return !bears_on(hero_of(hero).skills.front(), attacks ? SkillHalf::Dealt : SkillHalf::Taken, {});
  });
  if (!crosses_over) return BetterJoiners::Why::DifferentBonuses;
  return attacks ? BetterJoiners::Why::DefenceInAttack : BetterJoiners::Why::AttackInDefence;
}

}  // namespace

// A coarse pass over the whole triangle, then single points uphill from its best.
BestSplit best_split(const Opposition::Contest& contest, const Split& formation, double strength) {
  constexpr int kCoarseStep = 10;
  constexpr int kFineRadius = 2;
  ScoredLineup best = best_split_near(contest, {{kWholeMarch / 2, kWholeMarch / 2, 0}}, kWholeMarch / 2, kCoarseStep);
  for (double before = kNoScore; best.score > before;) {
    before = best.score;
    best = best_split_near(contest, best.split, kFineRadius, 1);
  }
  const Percent gain = gain_between(contest.score(formation), best.score);
  if (gain.points <= 0) return {formation, strength};
  return {best.split, strength * to_factor(gain).value, gain};
}

// Each joiner in turn, the last first, gives way to the best one for that place.
std::optional<BetterJoiners> better_joiners(const Opposition& opposition, Scenario scenario, const Fighter& side,
                                            const Split& split, int generation) {
  const std::vector<HeroId> possible = possible_joiners(setup_of(scenario).side, generation);
  SkillSet skills = SkillSet::of(side);
  const double usual = opposition.contest(scenario, side.bonus, skills).score(split);
  double best = usual;
  for (std::size_t place = side.joiners.size(); place-- > 0;) {
    SkillSet tried = skills;
    for (const HeroId hero : possible) {
      tried.joiners[place].hero = hero;
      const double score = opposition.contest(scenario, side.bonus, tried).score(split);
      if (score <= best + kSameScore) continue;
      best = score;
      skills = tried;
    }
  }
  BetterJoiners better{.gain = gain_between(usual, best)};
  if (better.gain < kWorthChangingJoiners) return std::nullopt;
  for (std::size_t place = 0; place < side.joiners.size(); ++place)
    better.joiners.push_back(skills.joiners[place].hero);
  better.why = why_better(better.joiners, setup_of(scenario).side);
  return better;
}

}  // namespace shardwise
