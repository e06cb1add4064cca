#include "search/bear/comparisons.h"

#include <algorithm>
#include <functional>

#include "benchmark/usual.h"

namespace shardwise {
namespace {

constexpr SkillLevel kTopLevel{SkillLevel::kMax};

// Only always-on skills stand in for each other, since copies of a chance skill roll once.
bool same_first_skill(HeroId one, HeroId other) {
  const Skill& first = hero_of(one).skills.front();
  const Skill& second = hero_of(other).skills.front();
  const auto same_effect = [](const EffectRecord& a, const EffectRecord& b) {
    return a.effect == b.effect && a.size.at(kTopLevel) == b.size.at(kTopLevel);
  };
  return first.trigger.trigger.when == When::Always && second.trigger.trigger.when == When::Always &&
         std::ranges::equal(first.effects, second.effects, same_effect);
}

// What each released hero would add in the next free place, best first.
std::vector<HeroGain> gains_in_next_place(const OwnRally& rally, RallyChoice choice, int generation) {
  const double without = rally.smooth_points(choice);
  std::vector<HeroGain> gains;
  choice.joiners.emplace_back();
  for (const Hero& hero : heroes()) {
    if (hero.generation > generation || !hero.skills.front().fights()) continue;
    choice.joiners.back() = {hero.id, kTopLevel};
    gains.push_back({hero.id, gain_over(rally.smooth_points(choice), without)});
  }
  std::ranges::stable_sort(gains, std::greater{}, &HeroGain::gain);
  return gains;
}

}  // namespace

std::vector<JoinerWish> kinds_of_joiner(int generation) {
  std::vector<JoinerWish> kinds;
  for (const HeroId hero : asked_joiners(Side::Attacker, generation)) {
    const auto alike = [hero](const JoinerWish& kind) { return same_first_skill(kind.heroes.front(), hero); };
    const auto kind = std::ranges::find_if(kinds, alike);
    (kind == kinds.end() ? kinds.emplace_back() : *kind).heroes.push_back(hero);
  }
  return kinds;
}

void compare_leaders(BearPlan& plan, const OwnRally& rally, const RallyChoice& chosen) {
  const double points = rally.smooth_points(chosen);
  for (std::size_t place = 0; place < chosen.leaders.size(); ++place) {
    std::optional<HeroGain> next_best;
    for (const HeroId hero : rally.candidates(hero_of(chosen.leaders[place]).troop_class)) {
      if (hero == chosen.leaders[place]) continue;
      RallyChoice other = chosen;
      other.leaders[place] = hero;
      const Percent gain = std::min(Percent{}, gain_over(rally.smooth_points(other), points));
      if (!next_best || gain > next_best->gain) next_best = {hero, gain};
    }
    if (next_best) plan.runners_up.push_back(*next_best);
  }
}

void compare_joiners(BearPlan& plan, const OwnRally& rally, const RallyChoice& chosen, int generation) {
  constexpr Percent kWorthAsking{1};
  constexpr double kNearly = 0.75;
  const double points = rally.smooth_points(chosen);
  const HeroId most_wanted = asked_joiners(Side::Attacker, generation).front();
  const RallyChoice all_alike{chosen.leaders, std::vector(kCountedJoiners, Joiner{most_wanted, kTopLevel})};
  plan.over_one_kind = {most_wanted, gain_over(points, rally.smooth_points(all_alike))};

  RallyChoice three = chosen;
  three.joiners.pop_back();
  plan.fourth_joiners = gains_in_next_place(rally, three, generation);
  const Percent of_the_fourth = gain_over(points, rally.smooth_points(three));
  for (const HeroGain& other : plan.fourth_joiners) {
    const auto names_hero = [&](const JoinerWish& wish) { return std::ranges::contains(wish.heroes, other.hero); };
    if (other.gain >= of_the_fourth * kNearly && std::ranges::none_of(plan.wishes, names_hero)) {
      plan.also_good.push_back(other.hero);
    }
  }

  RallyChoice rarer{chosen.leaders};
  while (rarer.joiners.size() < kCountedJoiners) {
    rarer.joiners.push_back({gains_in_next_place(rally, rarer, generation).front().hero, kTopLevel});
  }
  const Percent gain = gain_over(rally.smooth_points(rarer), points);
  if (gain < kWorthAsking) return;
  plan.rarer_joiners_gain = gain;
  std::ranges::sort(rarer.joiners);
  for (const Joiner& joiner : rarer.joiners) {
    std::vector<JoinerWish>& wishes = plan.rarer_joiners;
    if (wishes.empty() || wishes.back().heroes.front() != joiner.hero) wishes.push_back({{joiner.hero}});
    ++wishes.back().places;
  }
}

}  // namespace shardwise
