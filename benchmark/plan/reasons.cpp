#include "benchmark/plan/reasons.h"

#include <algorithm>
#include <optional>

#include "benchmark/strength/setup.h"
#include "peel/layers.h"

namespace shardwise {

StepReason reason_for(const Step& step, const BestLineups& before, const BestLineups& after, const Weights& weights) {
  const Hero& hero = hero_of(step.hero);
  StepReason reason;
  double most = kSameScore;
  for (const Scenario scenario : kEvery<Scenario>) {
    if (weights[scenario] == 0) continue;
    const double gain = after[scenario].score - before[scenario].score;
    if (weights[scenario] * gain > most) {
      most = weights[scenario] * gain;
      reason.mostly_in = scenario;
    }
    if (!after[scenario].lineup.contains(hero.id)) continue;
    if (!is_led(scenario)) {
      reason.better_joiner = gain > 0;
      continue;
    }
    reason.leads_in.push_back(scenario);
    const std::optional<HeroId> holder = before[scenario].lineup.leader_of(hero.troop_class);
    if (holder == hero.id) continue;
    reason.takes_slot_in.push_back(scenario);
    if (holder && !std::ranges::contains(reason.displaces, *holder)) reason.displaces.push_back(*holder);
  }

  const bool recruits = step.unlock_shards.value > 0;
  if (!reason.leads_in.empty()) {
    reason.stat_bonus = hero.star_bonus(step.to) - (recruits ? Percent{} : hero.star_bonus(step.from));
  }
  const StatBonuses had = recruits ? StatBonuses{} : passive_bonus(hero, step.from);
  for (const Stat stat : kEvery<Stat>) reason.passive[stat] = passive_bonus(hero, step.to)[stat] - had[stat];
  return reason;
}

}  // namespace shardwise
