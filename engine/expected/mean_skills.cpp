#include "engine/expected/mean_skills.h"

#include <algorithm>
#include <numeric>

namespace shardwise {
namespace {

// A side, with the living lines on which its means depend.
struct Situation {
  const SideSkills& side;
  LineSet own;
  LineSet enemy;
  ByPair<double> aim;  // the chance that a striker's attack goes to a target
};

Situation situation_of(const SideSkills& side, LineSet own, LineSet enemy) {
  Situation situation{side, own, enemy};
  for (const TroopClass striker : kEvery<TroopClass>) {
    if (!own.has(striker)) continue;
    const double bypass = enemy.has(TroopClass::Archer) ? bypass_chance(side, striker) : 0;
    situation.aim[striker][enemy.front()] = 1 - bypass;
    situation.aim[striker][TroopClass::Archer] += bypass;
  }
  return situation;
}

struct Strike {
  TroopClass striker;
  TroopClass target;
  int round;
  bool outgoing;      // otherwise the enemy strikes
  bool aimed = true;  // otherwise the attack went elsewhere, and only a splash reaches the target

  TroopClass own_line() const { return outgoing ? striker : target; }
  TroopClass enemy_line() const { return outgoing ? target : striker; }
};

// The chances with which a skill may have fired so as to work on one strike.
using FiringChances = FixedList<double, kMaxSkillSpan * kCountOf<TroopClass>>;

void add_attack_chances(FiringChances& chances, const Situation& situation, const ActiveSkill& skill,
                        const Strike& strike, int age) {
  const Trigger& trigger = skill.trigger;
  for (const TroopClass line : kEvery<TroopClass>) {
    const bool yet_to_strike = age == 0 && line > strike.striker;
    if (!(trigger.by & situation.own).has(line) || yet_to_strike) continue;
    const bool same_line = line == strike.own_line();
    double reach = 1;
    if (trigger.holder == Holder::Striker) reach = same_line ? 1 : 0;
    if (trigger.holder == Holder::Target) {
      reach = age == 0 && same_line ? static_cast<double>(strike.aimed) : situation.aim[line][strike.enemy_line()];
    }
    if (reach > 0) chances.push_back(skill.chance * reach);
  }
}

double any_of(const FiringChances& chances) {
  double never = 1;
  for (const double chance : chances) never *= 1 - chance;
  return 1 - never;
}

// Without stacking, all that matters is whether it fired at all.
FiringChances firing_chances(const Situation& situation, const ActiveSkill& skill, const Strike& strike) {
  FiringChances chances;
  const Trigger& trigger = skill.trigger;
  if (skill.needed_line && !situation.own.has(*skill.needed_line)) return chances;
  for (int age = trigger.delay; age < trigger.delay + trigger.duration; ++age) {
    if (!trigger.due(strike.round - age)) continue;
    if (trigger.when == When::Round) chances.push_back(mean_chance(skill));
    if (trigger.when == When::Attack) add_attack_chances(chances, situation, skill, strike, age);
  }
  if (situation.side.stacks || chances.size() < 2) return chances;
  FiringChances merged;
  merged.push_back(any_of(chances));
  return merged;
}

// The mean multiplier of one side's offensive, or defensive, effects on one strike.
class MeanOfStrike {
 public:
  MeanOfStrike(const Situation& situation, const Strike& strike, std::optional<Family> only = {})
      : strike_(strike), only_(only) {
    ops_ = situation.side.passive[strike.own_line()][strike.enemy_line()];
    for (const ActiveSkill& skill : situation.side.active) {
      const auto terms = std::ranges::count_if(skill.effects, [&](const Effect& effect) { return counts(effect); });
      if (terms == 0 || skill.trigger.when == When::Hit) continue;
      for (const double chance : firing_chances(situation, skill, strike)) {
        // A lone term of a product of sums may be replaced by its mean. A divisor, or terms that come together, may
        // not.
        if (chance == 1 || (strike.outgoing && terms == 1)) {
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
    return effect.offensive() == strike_.outgoing && effect.kind != EffectKind::Bypass &&
           effect.covers(strike_.striker, strike_.target);
  }

  void add(const ActiveSkill& skill, double weight) {
    for (const Effect& effect : skill.effects) {
      if (!counts(effect)) continue;
      const Percent size = effect.size * weight;
      switch (effect.kind) {
        case EffectKind::Modifier:
          ops_[effect.op] += size;
          break;
        case EffectKind::SecondStrike:
          second_strikes_ += only_ ? Percent{} : size;
          break;
        case EffectKind::ExtraHit:
          extra_hits_ += strike_.aimed ? size : Percent{};
          break;
        case EffectKind::Splash:
          extra_hits_ += size;
          break;
        case EffectKind::Bypass:  // it is in the aim
        case EffectKind::Block:   // these three are rolled for each hit, in `mean_blocks`
        case EffectKind::Dodge:
        case EffectKind::FullDodge:
          break;
      }
    }
  }

  HitFactors product() const {
    HitFactors product{1, 1};
#pragma GCC unroll 32
    for (const Op op : kEvery<Op>) {
      if (is_offence(op) != strike_.outgoing || ops_[op].points == 0 || (only_ && kOps[op].family != *only_)) continue;
      const double factor = to_factor(ops_[op]).value;
      if (kOps[op].hits != Hits::Extra) product.normal *= factor;
      if (kOps[op].hits != Hits::Normal) product.extra *= factor;
    }
    if (!strike_.outgoing) return {1 / product.normal, 1 / product.extra};
    return {strike_.aimed ? product.normal * to_factor(second_strikes_).value : 0,
            product.extra * extra_hits_.points / 100};
  }

  Strike strike_;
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
    if (!skill.blocks(striker, target) || (skill.needed_line && !own.has(*skill.needed_line))) continue;
    const HitFactors share = skill.share_let_through();
    through.normal *= 1 - skill.chance * (1 - share.normal);
    through.extra *= 1 - skill.chance * (1 - share.extra);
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
    if (skill.trigger.period > 1 && std::ranges::contains(skill.effects, offensive, &Effect::offensive)) {
      rounds.count = std::lcm(rounds.count, skill.trigger.period);
    }
  }
  return rounds;
}

void add_mean(HitFactors& total, double weight, const Situation& situation, Strike strike, Rounds rounds) {
  if (weight == 0) return;
  for (strike.round = rounds.first; strike.round < rounds.first + rounds.count; ++strike.round) {
    const HitFactors mean = MeanOfStrike(situation, strike).mean();
    total.normal += mean.normal * weight / rounds.count;
    total.extra += mean.extra * weight / rounds.count;
  }
}

bool splashes(const SideSkills& side, TroopClass striker) {
  return std::ranges::any_of(side.active, [&](const ActiveSkill& skill) {
    return skill.kind() == EffectKind::Splash && skill.effects[0].own.has(striker);
  });
}

HitFactors hits_landed(const Situation& situation, const Strike& strike) {
  const double aim = situation.aim[strike.striker][strike.target];
  HitFactors hits{aim, 0};
  for (const ActiveSkill& skill : situation.side.active) {
    const double fired = any_of(firing_chances(situation, skill, strike));
    for (const Effect& effect : skill.effects) {
      if (!effect.covers(strike.striker, strike.target)) continue;
      switch (effect.kind) {
        case EffectKind::SecondStrike:
          hits.normal += aim * fired;
          break;
        case EffectKind::ExtraHit:
          hits.extra += aim * fired;
          break;
        case EffectKind::Splash:
          hits.extra += fired;
          break;
        case EffectKind::Modifier:
        case EffectKind::Bypass:
        case EffectKind::Block:
        case EffectKind::Dodge:
        case EffectKind::FullDodge:
          break;
      }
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
  const Situation situation = situation_of(side, own, enemy);
  const Rounds rounds = rounds_for(side, round, true);
  Offence offence;
  for (const TroopClass striker : kEvery<TroopClass>) {
    if (!own.has(striker)) continue;
    const bool splash = splashes(side, striker);
    for (const TroopClass target : kEvery<TroopClass>) {
      if (!enemy.has(target)) continue;
      const double aim = situation.aim[striker][target];
      add_mean(offence[striker][target], aim, situation, {striker, target, round, true}, rounds);
      if (splash) add_mean(offence[striker][target], 1 - aim, situation, {striker, target, round, true, false}, rounds);
    }
  }
  return offence;
}

bool curses_its_targets(const SideSkills& side) {
  return std::ranges::any_of(side.active, [](const ActiveSkill& skill) {
    return skill.trigger.holder == Holder::Target && !std::ranges::all_of(skill.effects, &Effect::offensive);
  });
}

Guard mean_guard(const SideSkills& side, LineSet own, LineSet enemy, int round) {
  const Situation situation = situation_of(side, own, enemy);
  const bool curses = curses_its_targets(side);
  const Rounds rounds = rounds_for(side, round, false);
  const auto is_cursed = [&](TroopClass line) {
    return curses && std::ranges::any_of(situation.aim, [&](const ByClass<double>& aim) { return aim[line] > 0; });
  };
  Guard guard;
  for (const TroopClass target : kEvery<TroopClass>) {
    std::optional<TroopClass> alike;  // the first striker that no curse reaches
    for (const TroopClass striker : kEvery<TroopClass>) {
      HitFactors& through = guard[striker][target];
      if (alike && guards_alike(side, target, *alike, striker) && !is_cursed(striker)) {
        through = guard[*alike][target];
        continue;
      }
      add_mean(through, 1, situation, {striker, target, round, false}, rounds);
      if (!alike && !is_cursed(striker)) alike = striker;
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
      MeanOfStrike(situation_of(side, own, enemy), {striker, target, round, offensive}, family).mean().normal;
  return offensive ? mean : 1 / mean;
}

Offence mean_hit_counts(const SideSkills& side, LineSet own, LineSet enemy, int round) {
  const Situation situation = situation_of(side, own, enemy);
  Offence hits;
  for (const TroopClass striker : kEvery<TroopClass>) {
    for (const TroopClass target : kEvery<TroopClass>) {
      if (own.has(striker) && enemy.has(target))
        hits[striker][target] = hits_landed(situation, {striker, target, round, true});
    }
  }
  return hits;
}

double mean_triggers(const ActiveSkill& skill, LineSet own, const Offence& incoming, int round) {
  const Trigger& trigger = skill.trigger;
  if (!trigger.due(round) || (skill.needed_line && !own.has(*skill.needed_line))) return 0;
  double rolls = trigger.when == When::Round ? 1 : 0;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (trigger.when == When::Attack && (trigger.by & own).has(line)) ++rolls;
    for (const TroopClass striker : kEvery<TroopClass>) {
      const HitFactors& hits = incoming[striker][line];
      if (skill.blocks(striker, line)) rolls += hits.normal + (skill.share_let_through().extra < 1 ? hits.extra : 0);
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
