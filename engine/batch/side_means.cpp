#include "engine/batch/side_means.h"

#include <algorithm>

namespace shardwise {
namespace {

std::uint64_t hash_of_heroes(const Fighter& fighter) {
  constexpr std::uint64_t kOddMultiplier = 0x9E3779B97F4A7C15;
  std::uint64_t hash = 0;
  const auto mix = [&](HeroId hero, SkillLevel level) {
    hash = (hash + static_cast<std::uint64_t>(hero) * (SkillLevel::kMax + 1) + level.value + 1) * kOddMultiplier;
  };
  for (const Leader& leader : fighter.leaders) mix(leader.hero, leader.skill_levels.front());
  for (const Joiner& joiner : fighter.joiners) mix(joiner.hero, joiner.skill_level);
  return hash;
}

}  // namespace

SideMeans::Halves SideMeans::in(LineSet own, LineSet enemy) {
  const std::scoped_lock lock(mutex_);
  const auto offence = std::ranges::find(offences_, std::pair{own, enemy}, &decltype(offences_)::value_type::first);
  const auto guard = std::ranges::find(guards_, own, &decltype(guards_)::value_type::first);
  if (offence != offences_.end()) return {offence->second, guard->second};
  // Compiled skills are large and soon no longer needed, so they are not kept.
  const SideSkills skills = compile_skills(fighter_, muster(fighter_.squads, rules_), rules_);
  return {offences_.emplace_back(std::pair{own, enemy}, mean_offence(skills, own, enemy)).second,
          (guard != guards_.end() ? *guard : guards_.emplace_back(own, mean_guard(skills, own))).second};
}

bool SideMeans::describes(const Fighter& fighter, const Rules& rules) const {
  const auto kind = [](const Squad& squad) { return std::tuple(squad.troop_class, squad.tier, squad.truegold); };
  return fighter.leaders == fighter_.leaders && fighter.joiners == fighter_.joiners && rules == rules_ &&
         fighter.widget_skills == fighter_.widget_skills && fighter.effects == fighter_.effects &&
         std::ranges::equal(fighter.squads, fighter_.squads, {}, kind, kind);
}

SideMeans& SkillBook::means_of(const Fighter& fighter, const Rules& rules) {
  const std::uint64_t hash = hash_of_heroes(fighter);
  const std::scoped_lock lock(mutex_);
  for (auto [page, end] = pages_.equal_range(hash); page != end; ++page) {
    if (page->second.describes(fighter, rules)) return page->second;
  }
  return pages_.emplace(std::piecewise_construct, std::tuple(hash), std::tie(fighter, rules))->second;
}

}  // namespace shardwise
