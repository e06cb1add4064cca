#include "engine/battle/side_skills.h"

#include <algorithm>

namespace shardwise {
namespace {

constexpr ByStat<Op> kWidgetOps{{Op::Attack, Op::Defense, Op::Lethality, Op::Health}};

class SkillCompiler {
 public:
  SkillCompiler(SideSkills& side, const Rules& rules) : side_(side), rules_(rules) {}

  void add_passive(const Effect& effect) {
    for (const TroopClass own : kEvery<TroopClass>) {
      if (!effect.own.has(own)) continue;
      for (const TroopClass enemy : kEvery<TroopClass>) {
        if (effect.enemy.has(enemy)) side_.passive[own][enemy][effect.op] += effect.size;
      }
    }
  }

  // With a `needed_line`, the skill works only while that line lives.
  void add_leader(const Leader& leader, std::optional<TroopClass> needed_line) {
    const std::vector<Skill>& skills = hero_of(leader.hero).skills;
    for (std::size_t slot = 0; slot < skills.size(); ++slot) {
      const SkillLevel level = leader.skill_levels.at(slot);
      if (level.value == 0 || !skills[slot].fights()) continue;
      if (skills[slot].trigger.trigger.when != When::Linked) {
        add(activate(skills[slot], level, needed_line));
      } else if (leader.skill_levels.at(slot - 1).value > 0) {
        for (const Effect& effect : activate(skills[slot], level).effects)
          side_.active.back().effects.push_back(effect);
        side_.passive_records.push_back(&skills[slot]);
      }
    }
  }

  // Copies of a chance skill roll once, at the level of the best.
  void add_joiners(std::span<const Joiner> joiners) {
    ActiveSkill* const rivals = rules_.has(Switch::JoinerRollsBesideLeader) ? side_.active.end() : side_.active.begin();
    for (const Joiner& joiner : counted_joiners(joiners)) {
      const ActiveSkill skill = activate(hero_of(joiner.hero).skills.front(), joiner.skill_level);
      ActiveSkill* const copy = std::ranges::find(rivals, side_.active.end(), skill.record, &ActiveSkill::record);
      if (skill.chance == 1 || copy == side_.active.end()) {
        add(skill);
      } else if (skill.chance > copy->chance || skill.effects[0].size > copy->effects[0].size) {
        *copy = skill;
      }
    }
  }

  void add_troop_skill(const Skill& record, TroopClass line) {
    ActiveSkill skill = activate(record, SkillLevel{SkillLevel::kMax});
    skill.trigger.by = LineSet::only(line);
    add(skill);
  }

 private:
  ActiveSkill activate(const Skill& record, SkillLevel level, std::optional<TroopClass> needed_line = {}) const {
    const auto& [trigger, chance] = record.trigger_under(rules_.switches);
    ActiveSkill skill{&record, trigger, chance.at(level).points / 100};
    skill.needed_line = needed_line;
    if (needed_line && trigger.when == When::Always) skill.trigger.when = When::Round;
    for (const auto& [shape, size] : record.effects_under(rules_.switches)) {
      Effect& effect = skill.effects.push_back(shape);
      effect.size = size.at(level);
      if (effect.op == Op::Damage && !rules_.has(Switch::DamageHasOwnOp)) effect.op = Op::Attack;
    }
    return skill;
  }

  void add(const ActiveSkill& skill) {
    if (skill.trigger.when != When::Always) {
      side_.active.push_back(skill);
      return;
    }
    for (const Effect& effect : skill.effects) add_passive(effect);
    side_.passive_records.push_back(skill.record);
  }

  SideSkills& side_;
  const Rules& rules_;
};

}  // namespace

HitFactors ActiveSkill::share_let_through() const {
  switch (kind()) {
    case EffectKind::Block: {
      const double share = 1 / to_factor(effects[0].size).value;
      return {share, share};
    }
    case EffectKind::Dodge:
      return {0, 1};
    case EffectKind::FullDodge:
      return {0, 0};
    case EffectKind::Modifier:
    case EffectKind::ExtraHit:
    case EffectKind::Splash:
    case EffectKind::SecondStrike:
    case EffectKind::Bypass:
      break;
  }
  return {1, 1};
}

FixedList<Joiner, kCountedJoiners> counted_joiners(std::span<const Joiner> joiners) {
  FixedList<Joiner, kCountedJoiners> counted;
  for (int level = SkillLevel::kMax; level > 0; --level) {
    for (const Joiner& joiner : joiners) {
      if (counted.size() == kCountedJoiners) return counted;
      if (joiner.skill_level.value == level && hero_of(joiner.hero).skills.front().fights()) counted.push_back(joiner);
    }
  }
  return counted;
}

SideSkills compile_skills(const Fighter& fighter, const Army& army, const Rules& rules) {
  SideSkills side;
  side.stacks = rules.has(Switch::TimedEffectsStack);
  SkillCompiler compiler(side, rules);
  for (const Leader& leader : fighter.leaders) {
    const TroopClass line = hero_of(leader.hero).troop_class;
    const bool mortal = rules.has(Switch::SkillsEndWithLine) && army[line].count.value > 0;
    compiler.add_leader(leader, mortal ? std::optional(line) : std::nullopt);
  }
  compiler.add_joiners(fighter.joiners);
  for (const Stat stat : kEvery<Stat>)
    compiler.add_passive({.op = kWidgetOps[stat], .size = fighter.widget_skills[stat]});
  for (const Effect& effect : fighter.effects) compiler.add_passive(effect);
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Skill* skill : army[line].rolled_skills) compiler.add_troop_skill(*skill, line);
  }
  return side;
}

}  // namespace shardwise
