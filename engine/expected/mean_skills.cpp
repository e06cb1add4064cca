#include "engine/expected/mean_skills.h"

#include <algorithm>
#include <numeric>

namespace shardwise {
namespace {

// The state of the field on which the means depend.
struct Field {
  const SideSkills& side;
  LineSet own;
  LineSet enemy;
  ByPair<double> aim;  // the chance that a striker's attack goes to a target
};

Field field_of(const SideSkills& side, LineSet own, LineSet enemy) {
  Field field{side, own, enemy};
  for (const TroopClass striker : kEvery<TroopClass>) {
    if (!own.has(striker)) continue;
    const double bypass = enemy.has(TroopClass::Archer) ? bypass_chance(side, striker) : 0;
    field.aim[striker][enemy.front()] = 1 - bypass;
    field.aim[striker][TroopClass::Archer] += bypass;
  }
  return field;
}

struct Strike {
  TroopClass striker;
  TroopClass target;
  int round;
  bool aimed = true;  // otherwise the attack went elsewhere, and only a splash reaches the target
};

// The chances with which a skill may have fired so as to be felt on one strike.
using Openings = FixedList<double, kMaxSkillSpan * kCountOf<TroopClass>>;

void add_attack_openings(Openings& openings, const Field& field, const ActiveSkill& skill, const Strike& strike,
                         int age) {
  const Trigger& trigger = skill.trigger;
  for (const TroopClass line : kEvery<TroopClass>) {
    const bool yet_to_strike = age == 0 && line > strike.striker;
    if (!(trigger.by & field.own).has(line) || yet_to_strike) continue;
    const bool same_line = line == strike.striker;
    double reach = 1;
    if (trigger.holder == Holder::Striker) reach = same_line ? 1 : 0;
    if (trigger.holder == Holder::Target) {
      reach = age == 0 && same_line ? static_cast<double>(strike.aimed) : field.aim[line][strike.target];
    }
    if (reach > 0) openings.push_back(skill.chance * reach);
  }
}

double any_of(const Openings& openings) {
  double never = 1;
  for (const double chance : openings) never *= 1 - chance;
  return 1 - never;
}

// Without stacking, all that matters is whether it fired at all.
Openings openings_of(const Field& field, const ActiveSkill& skill, const Strike& strike) {
  Openings openings;
  const Trigger& trigger = skill.trigger;
  if (skill.lifeline && !field.own.has(*skill.lifeline)) return openings;
  for (int age = trigger.delay; age < trigger.delay + trigger.duration; ++age) {
    if (!trigger.due(strike.round - age)) continue;
    if (trigger.when == When::Round) openings.push_back(mean_chance(skill));
    if (trigger.when == When::Attack) add_attack_openings(openings, field, skill, strike, age);
  }
  if (field.side.stacks || openings.size() < 2) return openings;
  Openings merged;
  merged.push_back(any_of(openings));
  return merged;
}

// The mean multiplier of one side's offensive, or defensive, effects on one strike.
class MeanOfStrike {
 public:
  MeanOfStrike(const Field& field, const Strike& strike, bool offensive, std::optional<Family> only = {})
      : strike_(strike), offensive_(offensive), only_(only) {
    ops_ = offensive ? field.side.passive[strike.striker][strike.target]
                     : field.side.passive[strike.target][strike.striker];
    for (const ActiveSkill& skill : field.side.active) {
      const auto felt = std::ranges::count_if(skill.effects, [&](const Effect& effect) { return counts(effect); });
      if (felt == 0 || skill.trigger.when == When::Hit) continue;
      for (const double chance : openings_of(field, skill, strike)) {
        // A lone term of a product of sums may be replaced by its mean. A divisor, or terms that come together, may
        // not.
        if (chance == 1 || (offensive && felt == 1)) {
          add(skill, chance);
        } else {
          forks_.push_back({&skill, chance});
        }
      }
    }
  }

  HitFactors mean(std::size_t first_fork = 0) {
    if (first_fork == forks_.size()) return product();
    const auto [skill, chance] = forks_[first_fork];
    const HitFactors off = mean(first_fork + 1);
    add(*skill, 1);
    const HitFactors on = mean(first_fork + 1);
    add(*skill, -1);
    return {off.normal + (on.normal - off.normal) * chance, off.extra + (on.extra - off.extra) * chance};
  }

 private:
  struct Fork {
    const ActiveSkill* skill;
    double chance;
  };

  bool counts(const Effect& effect) const {
    return effect.offensive() == offensive_ && effect.kind != EffectKind::Bypass &&
           effect.covers(strike_.striker, strike_.target);
  }

  void add(const ActiveSkill& skill, double weight) {
    for (const Effect& effect : skill.effects) {
      if (!counts(effect)) continue;
      const Percent size = effect.size * weight;
      if (effect.kind == EffectKind::Modifier) ops_[effect.op] += size;
      if (effect.kind == EffectKind::SecondStrike && !only_) second_strikes_ += size;
      if (effect.kind == EffectKind::Splash || (effect.kind == EffectKind::ExtraHit && strike_.aimed))
        extra_hits_ += size;
    }
  }

  HitFactors product() const {
    HitFactors product{1, 1};
#pragma GCC unroll 32
    for (const Op op : kEvery<Op>) {
      if (is_offence(op) != offensive_ || ops_[op].points == 0 || (only_ && kOps[op].family != *only_)) continue;
      const double factor = to_factor(ops_[op]).value;
      if (kOps[op].hits != Hits::Extra) product.normal *= factor;
      if (kOps[op].hits != Hits::Normal) product.extra *= factor;
    }
    if (!offensive_) return {1 / product.normal, 1 / product.extra};
    return {strike_.aimed ? product.normal * to_factor(second_strikes_).value : 0,
            product.extra * extra_hits_.points / 100};
  }

  Strike strike_;
  bool offensive_;
  std::optional<Family> only_;
  ByOp<Percent> ops_;
  Percent second_strikes_;
  Percent extra_hits_;
  FixedList<Fork, 2 * kMaxHeroSkills> forks_;
};

// Shields and dodges are rolled for each hit on their own.
HitFactors mean_blocks(const SideSkills& side, LineSet own, TroopClass striker, TroopClass target) {
  HitFactors through{1, 1};
  for (const ActiveSkill& skill : side.active) {
    if (!skill.blocks(striker, target) || (skill.lifeline && !own.has(*skill.lifeline))) continue;
    const double mean = 1 - skill.chance * (1 - skill.share_let_through());
    through.normal *= mean;
    if (skill.kind() != EffectKind::Dodge) through.extra *= mean;
  }
  return through;
}

// The rounds to average over: the one asked for, or a whole cycle of the skills of one half, offence or guard.
struct Rounds {
  int first;
  int count;
};

Rounds rounds_for(const SideSkills& side, int round, bool offensive) {
  if (round != kSteady) return {round, 1};
  Rounds rounds{kMaxSkillPeriod + kMaxSkillSpan, 1};
  for (const ActiveSkill& skill : side.active) {
    if (skill.trigger.period > 1 && std::ranges::count(skill.effects, offensive, &Effect::offensive) > 0) {
      rounds.count = std::lcm(rounds.count, skill.trigger.period);
    }
  }
  return rounds;
}

void add_mean(HitFactors& total, double weight, const Field& field, Strike strike, Rounds rounds, bool offensive) {
  if (weight == 0) return;
  for (strike.round = rounds.first; strike.round < rounds.first + rounds.count; ++strike.round) {
    const HitFactors mean = MeanOfStrike(field, strike, offensive).mean();
    total.normal += mean.normal * weight / rounds.count;
    total.extra += mean.extra * weight / rounds.count;
  }
}

bool splashes(const SideSkills& side, TroopClass striker) {
  return std::ranges::any_of(side.active, [&](const ActiveSkill& skill) {
    return skill.kind() == EffectKind::Splash && skill.effects[0].own.has(striker);
  });
}

HitFactors hits_landed(const Field& field, const Strike& strike) {
  const double aim = field.aim[strike.striker][strike.target];
  HitFactors hits{aim, 0};
  for (const ActiveSkill& skill : field.side.active) {
    const double felt = any_of(openings_of(field, skill, strike));
    for (const Effect& effect : skill.effects) {
      if (!effect.covers(strike.striker, strike.target)) continue;
      if (effect.kind == EffectKind::SecondStrike) hits.normal += aim * felt;
      if (effect.kind == EffectKind::ExtraHit) hits.extra += aim * felt;
      if (effect.kind == EffectKind::Splash) hits.extra += felt;
    }
  }
  return hits;
}

// Few guards care who strikes, and the rest need working out only once for each target.
bool guards_alike(const SideSkills& side, TroopClass target, TroopClass one, TroopClass other) {
  const auto op_alike = [&](Op op) {
    return is_offence(op) || side.passive[target][one][op] == side.passive[target][other][op];
  };
  const auto effect_alike = [&](const Effect& effect) { return effect.enemy.has(one) == effect.enemy.has(other); };
  return std::ranges::all_of(kEvery<Op>, op_alike) && std::ranges::all_of(side.active, [&](const ActiveSkill& skill) {
           return std::ranges::all_of(skill.effects, effect_alike);
         });
}

}  // namespace

double bypass_chance(const SideSkills& side, TroopClass striker) {
  double chance = 0;
  for (const ActiveSkill& skill : side.active) {
    if (skill.kind() == EffectKind::Bypass && skill.trigger.by.has(striker)) chance += (1 - chance) * skill.chance;
  }
  return chance;
}

Offence mean_offence(const SideSkills& side, LineSet own, LineSet enemy, int round) {
  const Field field = field_of(side, own, enemy);
  const Rounds rounds = rounds_for(side, round, true);
  Offence offence;
  for (const TroopClass striker : kEvery<TroopClass>) {
    if (!own.has(striker)) continue;
    const bool splash = splashes(side, striker);
    for (const TroopClass target : kEvery<TroopClass>) {
      if (!enemy.has(target)) continue;
      const double aim = field.aim[striker][target];
      add_mean(offence[striker][target], aim, field, {striker, target, round}, rounds, true);
      if (splash) add_mean(offence[striker][target], 1 - aim, field, {striker, target, round, false}, rounds, true);
    }
  }
  return offence;
}

Guard mean_guard(const SideSkills& side, LineSet own, int round) {
  const Field field{side, own, LineSet::all()};
  const Rounds rounds = rounds_for(side, round, false);
  constexpr TroopClass kFirst = TroopClass::Infantry;
  Guard guard;
  for (const TroopClass target : kEvery<TroopClass>) {
    for (const TroopClass striker : kEvery<TroopClass>) {
      HitFactors& through = guard[striker][target];
      if (striker != kFirst && guards_alike(side, target, kFirst, striker)) {
        through = guard[kFirst][target];
        continue;
      }
      add_mean(through, 1, field, {striker, target, round}, rounds, false);
      const HitFactors blocks = mean_blocks(side, own, striker, target);
      through = {through.normal * blocks.normal, through.extra * blocks.extra};
    }
  }
  return guard;
}

double mean_family(const SideSkills& side, Family family, LineSet own, LineSet enemy, TroopClass striker,
                   TroopClass target, int round) {
  const bool offensive = is_offence(family);
  const double mean =
      MeanOfStrike(field_of(side, own, enemy), {striker, target, round}, offensive, family).mean().normal;
  return offensive ? mean : 1 / mean;
}

Offence mean_hit_counts(const SideSkills& side, LineSet own, LineSet enemy, int round) {
  const Field field = field_of(side, own, enemy);
  Offence hits;
  for (const TroopClass striker : kEvery<TroopClass>) {
    for (const TroopClass target : kEvery<TroopClass>) {
      if (own.has(striker) && enemy.has(target)) hits[striker][target] = hits_landed(field, {striker, target, round});
    }
  }
  return hits;
}

double mean_triggers(const ActiveSkill& skill, LineSet own, const Offence& incoming, int round) {
  const Trigger& trigger = skill.trigger;
  if (!trigger.due(round) || (skill.lifeline && !own.has(*skill.lifeline))) return 0;
  double rolls = trigger.when == When::Round ? 1 : 0;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (trigger.when == When::Attack && (trigger.by & own).has(line)) ++rolls;
    for (const TroopClass striker : kEvery<TroopClass>) {
      const HitFactors& hits = incoming[striker][line];
      if (skill.blocks(striker, line)) rolls += hits.normal + (skill.kind() == EffectKind::Dodge ? 0 : hits.extra);
    }
  }
  return rolls * mean_chance(skill);
}

double mean_chance(const ActiveSkill& skill) {
  if (!skill.trigger.pity || skill.chance == 0) return skill.chance;
  double wait = 0;
  double still_waiting = 1;
  for (int attempt = 1; still_waiting > 0; ++attempt) {
    wait += still_waiting;
    still_waiting *= 1 - skill.chance * attempt;
  }
  return 1 / wait;
}

Cycle cycle_of(const SideSkills& side, Cycle joined_with) {
  for (const ActiveSkill& skill : side.active) {
    const Trigger& trigger = skill.trigger;
    // Up to here, a firing before the first is missing from the pattern.
    const int lead_in = trigger.first_round - trigger.period + trigger.delay + trigger.duration - 1;
    joined_with = {std::max(joined_with.lead_in, lead_in), std::lcm(joined_with.length, trigger.period)};
  }
  return joined_with;
}

}  // namespace shardwise
