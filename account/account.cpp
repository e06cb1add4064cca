#include "account/account.h"

#include <algorithm>

#include "account/fields.h"
#include "peel/layers.h"

namespace shardwise {

SkillLevels AccountHero::skill_levels() const {
  SkillLevels levels = skill_caps(star_step);
  for (std::size_t slot = 0; slot < kSkillSlots; ++slot) {
    // A skill comes unlocked at level 1.
    if (levels[slot].value > 0) levels[slot].value = std::max(1, levels[slot].value - skill_lag[slot]);
  }
  return levels;
}

TroopKind AccountTroops::usual_kind() const {
  auto sorted = kinds.values;
  std::ranges::sort(sorted, [](const TroopKind& a, const TroopKind& b) { return a < b; });
  return sorted[1];
}

const AccountHero* Holdings::owned(HeroId hero) const {
  const auto found = heroes.find(hero);
  return found == heroes.end() || found->second.locked ? nullptr : &found->second;
}

std::vector<HeroId> Holdings::owned_heroes() const {
  std::vector<HeroId> ids;
  for (const auto& [id, hero] : heroes) {
    if (!hero.locked) ids.push_back(id);
  }
  return ids;
}

StatBonuses Holdings::passives() const {
  StatBonuses sum;
  for (const auto& [id, hero] : heroes) {
    if (hero.locked || !hero_of(id).passive) continue;
    const StatBonuses passive = passive_bonus(hero_of(id), hero.star_step);
    for (const Stat stat : kEvery<Stat>) sum[stat] += passive[stat];
  }
  return sum;
}

bool Account::knows(FieldId id) const {
  const auto found = provenance.find(id);
  return found != provenance.end() && found->second.origin != Origin::Assumed;
}

Account at_end(const Account& account, const Assumption& assumption, End end) {
  Account changed = account;
  for (const Assignment& change : assumption.ends[end].changes) put(changed, change);
  return changed;
}

}  // namespace shardwise
