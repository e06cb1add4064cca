#include "benchmark/strength/skill_sets.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace shardwise {
namespace {

// A linked skill needs the one before it.
std::array<bool, kSkillSlots> slots_bearing_on(const Hero& hero, SkillHalf half, const Switches& switches) {
  std::array<bool, kSkillSlots> bearing{};
  bool needed_by_next = false;
  for (std::size_t slot = hero.skills.size(); slot-- > 0;) {
    const Skill& skill = hero.skills[slot];
    bearing[slot] = needed_by_next || bears_on(skill, half, switches);
    needed_by_next = bearing[slot] && skill.trigger.trigger.when == When::Linked;
  }
  return bearing;
}

bool is_empty(const SkillSet::Member& member) { return member.levels == SkillSet::Member{}.levels; }

}  // namespace

SkillSet::Member SkillSet::Member::of(HeroId hero, const SkillLevels& levels) {
  Member member{hero};
  std::ranges::transform(levels, member.levels.begin(),
                         [](SkillLevel level) { return static_cast<std::uint8_t>(level.value); });
  return member;
}

SkillSet SkillSet::of(const Fighter& fighter) {
  assert(fighter.joiners.size() <= kCountedJoiners && fighter.effects.empty());
  SkillSet set{.widget_skills = fighter.widget_skills};
  for (const Leader& leader : fighter.leaders) {
    set.leaders[hero_of(leader.hero).troop_class] = Member::of(leader.hero, leader.skill_levels);
  }
  std::ranges::transform(fighter.joiners, set.joiners.begin(),
                         [](const Joiner& joiner) { return Member::of(joiner.hero, {joiner.skill_level}); });
  return set;
}

std::size_t SkillSets::Hash::operator()(const SkillSet& set) const {
  constexpr std::uint64_t kOddMultiplier = 0x9E3779B97F4A7C15;
  std::uint64_t hash = 0;
  for (const auto& member : set.leaders) hash = (hash + std::bit_cast<std::uint32_t>(member)) * kOddMultiplier;
  for (const auto& member : set.joiners) hash = std::rotl(hash, 9) + std::bit_cast<std::uint32_t>(member);
  return static_cast<std::size_t>(hash ^ hash >> 32);
}

SkillSets::SkillSets(const ByClass<TroopKind>& kinds, const Rules& rules) : kinds_(kinds), rules_(rules) {
  for (const TroopClass line : kEvery<TroopClass>)
    squads_.push_back({line, kinds[line].tier, kinds[line].truegold, {1}});
  army_ = muster(squads_, rules);
  for (const Hero& hero : heroes()) {
    bearing_.push_back({{slots_bearing_on(hero, SkillHalf::Dealt, rules.switches),
                         slots_bearing_on(hero, SkillHalf::Taken, rules.switches)}});
  }
}

SkillSet SkillSets::only(SkillSet set, SkillHalf half) const {
  const auto strip = [&](SkillSet::Member& member) {
    const auto& bearing = bearing_[static_cast<std::size_t>(member.hero)][half];
    for (std::size_t slot = 0; slot < kSkillSlots; ++slot) member.levels[slot] *= bearing[slot] ? 1 : 0;
    if (is_empty(member)) member = {};
  };
  std::ranges::for_each(set.leaders, strip);
  std::ranges::for_each(set.joiners, strip);
  for (const Stat stat : kEvery<Stat>) {
    const bool offensive = stat == Stat::Attack || stat == Stat::Lethality;
    if (offensive != (half == SkillHalf::Dealt)) set.widget_skills[stat] = {};
  }
  return set;
}

Fighter SkillSets::fighter_of(const SkillSet& set) const {
  Fighter fighter{.squads = squads_, .widget_skills = set.widget_skills};
  fighter.leaders.reserve(kCountOf<TroopClass>);
  fighter.joiners.reserve(kCountedJoiners);
  for (const auto& member : set.leaders) {
    if (is_empty(member)) continue;
    std::ranges::transform(member.levels, fighter.leaders.emplace_back(Leader{member.hero}).skill_levels.begin(),
                           [](int level) { return SkillLevel{level}; });
  }
  for (const auto& member : set.joiners) {
    if (!is_empty(member)) fighter.joiners.push_back({member.hero, {member.levels.front()}});
  }
  return fighter;
}

const SkillTable& SkillSets::table(const SkillSet& set, SkillHalf half) {
  const SkillSet key = only(set, half);
  std::unique_lock lock(mutex_);
  if (const auto known = tables_[half].find(key); known != tables_[half].end()) return known->second;
  // Two threads may both work it out, and either answer will do.
  lock.unlock();
  SkillTable table(compile_skills(fighter_of(key), army_, rules_), half);
  lock.lock();
  return tables_[half].try_emplace(key, std::move(table)).first->second;
}

const SideMeans& SkillSets::against_the_bear(const SkillSet& set) {
  const SkillSet key = only(set, SkillHalf::Dealt);
  const std::scoped_lock lock(mutex_);
  const auto known = bear_means_.find(key);
  return (known != bear_means_.end() ? known : bear_means_.try_emplace(key, fighter_of(key), rules_).first)->second;
}

}  // namespace shardwise
