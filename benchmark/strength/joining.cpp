#include "benchmark/strength/joining.h"

#include <algorithm>
#include <cmath>

namespace shardwise {

Joining::Joining(const Opposition& opposition, const Holdings& holdings, const std::vector<HeroId>& excluded)
    : marches_(holdings.troops.marches.value_or(joining_setup().marches)),
      plain_score_(std::log(static_cast<double>(holdings.troops.march.value * marches_))),
      split_(opposition.joined(Side::Attacker).split) {
  const JoiningSetup& setup = joining_setup();
  for (const Side side : kEvery<Side>) {
    const Opposition::JoinedRally& rally = opposition.joined(side);
    plain_score_ += setup.shares[side] * std::log(rally.strength);
    for (const auto& [id, gain] : rally.asked) {
      if (std::ranges::contains(excluded, id)) continue;
      asked_.add(id);
      Asked& asked = by_side_[side].emplace_back(Asked{id});
      const auto seen = holdings.heroes.find(id);
      AccountHero hero = seen == holdings.heroes.end() ? AccountHero{} : seen->second;
      for (int stars = 0; stars <= kMostStars; ++stars) {
        hero.star_step = StarStep::of_stars(stars);
        const int level = hero.skill_levels().front().value;
        // A skill's size is in proportion to its level.
        asked.gain_by_stars[stars] = gain / rally.strength * level / SkillLevel::kMax * setup.counts_by_level[level];
      }
    }
  }
}

int Joining::cheapest_like(HeroId hero, int step) const {
  if (step == Build::kNotRecruited) return step;
  for (const std::vector<Asked>& side : by_side_) {
    const auto asked = std::ranges::find(side, hero, &Asked::hero);
    if (asked == side.end()) continue;
    const auto& gains = asked->gain_by_stars;
    const double gain = gains[StarStep{step}.stars()];
    if (gain > 0) return StarStep::of_stars(static_cast<int>(std::ranges::find(gains, gain) - gains.begin())).value;
  }
  return Build::kNotRecruited;
}

Joining::Marches Joining::best_marches(const Build& build, Side side) const {
  Marches sent;
  for (const Asked& asked : by_side_[side]) {
    const double gain = build.has(asked.hero) ? asked.gain_by_stars[build.star_step(asked.hero).stars()] : 0;
    if (gain <= 0) continue;
    if (std::ssize(sent) < marches_) {
      sent.push_back({asked.hero, gain});
    } else if (gain > sent.back().gain) {
      sent.back() = {asked.hero, gain};
    }
    for (Sent* place = sent.end() - 1; place != sent.begin() && place->gain > (place - 1)->gain; --place) {
      std::swap(*place, *(place - 1));
    }
  }
  return sent;
}

ScoredLineup Joining::score_of(const BySide<Marches>& sent) const {
  ScoredLineup result{.score = plain_score_, .split = split_};
  for (const Side side : kEvery<Side>) {
    double gains = 0;
    for (const auto& [hero, gain] : sent[side]) {
      result.lineup.add(hero);
      gains += gain;
    }
    result.score += joining_setup().shares[side] * std::log1p(gains / marches_);
  }
  return result;
}

ScoredLineup Joining::best(const Build& build) const {
  return score_of({{best_marches(build, Side::Attacker), best_marches(build, Side::Defender)}});
}

ScoredLineup Joining::best_with(const Build& build, HeroId hero) const {
  if (!build.has(hero)) return {};
  const BySide<Marches> sent{{best_marches(build, Side::Attacker), best_marches(build, Side::Defender)}};
  ScoredLineup best = score_of(sent);
  const auto is_full = [&](const Marches& marches) { return std::ssize(marches) == marches_; };
  if (best.lineup.contains(hero) || !std::ranges::all_of(sent, is_full)) {
    best.lineup.add(hero);
    return best;
  }
  best = {};
  for (const Side side : kEvery<Side>) {
    const auto asked = std::ranges::find(by_side_[side], hero, &Asked::hero);
    BySide<Marches> changed = sent;
    changed[side].back() = {hero,
                            asked == by_side_[side].end() ? 0 : asked->gain_by_stars[build.star_step(hero).stars()]};
    if (const ScoredLineup each = score_of(changed); each.score > best.score) best = each;
  }
  return best;
}

std::vector<HeroId> Joining::first_heroes(const Build& build, Side side) const {
  const Marches sent = best_marches(build, side);
  std::vector<HeroId> heroes(sent.size());
  std::ranges::transform(sent, heroes.begin(), &Sent::hero);
  return heroes;
}

}  // namespace shardwise
