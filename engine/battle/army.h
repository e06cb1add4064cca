#pragma once

#include <span>

#include "engine/battle/fighter.h"
#include "engine/battle/rules.h"
#include "support/fixed_list.h"

namespace shardwise {

// The squads of one class, blended into the one troop that they fight as.
struct Line {
  static constexpr std::size_t kMaxRolledSkills = 3;

  Troops count;
  BaseStats base;
  // Its always-on troop skills, by the enemy line. They multiply outside SkillMod.
  ByClass<Factor> dealt;
  ByClass<Factor> taken;
  FixedList<const Skill*, kMaxRolledSkills> rolled_skills;
};

using Army = ByClass<Line>;

// A line without troops still has stats and skills, so that one table of rates serves every split of a march: those
// of its empty squad, or else those of the tier of the army's largest squad. There must be a squad.
Army muster(std::span<const Squad> squads, const Rules& rules);

Troops total_of(const Army& army);
LineSet lines_of(const Army& army);

// The part of a kill rate that comes from troops and panels: attack x lethality / (defense x health) / 100, with the
// counter bonuses. It is without the army factor and does not depend on counts.
ByPair<double> stat_rates(const Army& strikers, const Panel& striker_bonus, const Army& targets,
                          const Panel& target_bonus);

}  // namespace shardwise
