#include "engine/batch/skill_table.h"

#include <algorithm>
#include <optional>

#include "engine/expected/mean_skills.h"

namespace shardwise {
namespace {

using Means = ByPair<HitFactors>;

constexpr TroopClass kFirstLine = TroopClass::Infantry;
constexpr LineSet kNoArchers{LineSet::all().bits ^ LineSet::only(TroopClass::Archer).bits};

// The lines whose death changes what the other lines do.
LineSet lines_that_help_others(const SideSkills& skills) {
  LineSet lines;
  for (const ActiveSkill& skill : skills.active) {
    if (skill.needed_line) lines.add(*skill.needed_line);
    const Trigger& trigger = skill.trigger;
    if (trigger.when == When::Attack && trigger.holder != Holder::Striker) lines.bits |= trigger.by.bits;
  }
  return lines;
}

bool cares_for_enemy_class(const SideSkills& skills) {
  const auto differs_by_enemy = [](const ByClass<ByOp<Percent>>& by_enemy) {
    return std::ranges::count(by_enemy, by_enemy[kFirstLine]) != std::ssize(by_enemy.values);
  };
  return std::ranges::any_of(skills.passive, differs_by_enemy) ||
         std::ranges::any_of(skills.active, [](const ActiveSkill& skill) {
           return std::ranges::any_of(skill.effects, [](const Effect& each) { return each.enemy != LineSet::all(); });
         });
}

Means means_of(const SideSkills& skills, SkillHalf half, LineSet own, LineSet enemy) {
  return half == SkillHalf::Dealt ? mean_offence(skills, own, enemy) : mean_guard(skills, own, enemy);
}

// The means against an enemy whose infantry is in front, moved over to one whose front line is another.
Means moved_to(const Means& means, SkillHalf half, LineSet enemy) {
  Means moved;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (!enemy.has(line)) continue;
    const TroopClass source = line == enemy.front() ? kFirstLine : line;
    if (half == SkillHalf::Taken) {
      moved[line] = means[source];
      continue;
    }
    for (const TroopClass striker : kEvery<TroopClass>) moved[striker][line] = means[striker][source];
  }
  return moved;
}

SkillTable::Hits hits_of(const Means& means) {
  const auto of = [&](double HitFactors::* kind) {
    const auto row = [&](TroopClass striker) {
      const auto& [infantry, cavalry, archers] = means[striker].values;
      return quad_of<double>({{infantry.*kind, cavalry.*kind, archers.*kind}});
    };
    return PairQuads{row(TroopClass::Infantry), row(TroopClass::Cavalry), row(TroopClass::Archer)};
  };
  return {of(&HitFactors::normal), of(&HitFactors::extra)};
}

// To skills that treat all classes alike, enemies differ only in whether archers stand behind their front line.
void add_each_enemy(std::vector<SkillTable::Hits>& hits, const SideSkills& skills, SkillHalf half, LineSet own,
                    bool by_class) {
  const Means with_archers = means_of(skills, half, own, LineSet::all());
  const Means without = means_of(skills, half, own, kNoArchers);
  for (LineSet enemy{1}; enemy.bits <= LineSet::all().bits; ++enemy.bits) {
    const bool archers_behind = enemy.has(TroopClass::Archer) && enemy.front() != TroopClass::Archer;
    const bool moves = !by_class || enemy.front() == kFirstLine;
    hits.push_back(hits_of(moves ? moved_to(archers_behind ? with_archers : without, half, enemy)
                                 : means_of(skills, half, own, enemy)));
  }
}

}  // namespace

// A bypass decides which enemy line is struck, and so which one a curse falls on.
bool bears_on(const Skill& skill, SkillHalf half, const Switches& switches) {
  return std::ranges::any_of(skill.effects_under(switches), [&](const EffectRecord& record) {
    return record.effect.offensive() == (half == SkillHalf::Dealt) || record.effect.kind == EffectKind::Bypass;
  });
}

SkillTable::SkillTable(const SideSkills& skills, SkillHalf half)
    : enemy_stride_(half == SkillHalf::Dealt || curses_its_targets(skills) ? 1 : 0) {
  const unsigned always_there = LineSet::all().bits ^ lines_that_help_others(skills).bits;
  const bool by_class = cares_for_enemy_class(skills);
  // From the most lines down, so that the set which stands for another comes before it.
  for (LineSet own = LineSet::all(); !own.empty(); --own.bits) {
    if (const unsigned alike = own.bits | always_there; alike != own.bits) {
      first_[own.bits] = first_[alike];
      continue;
    }
    first_[own.bits] = static_cast<std::uint8_t>(hits_.size());
    if (enemy_stride_ == 0) {
      hits_.push_back(hits_of(means_of(skills, half, own, LineSet::all())));
    } else {
      add_each_enemy(hits_, skills, half, own, by_class);
    }
  }
  hits_.shrink_to_fit();
}

}  // namespace shardwise
