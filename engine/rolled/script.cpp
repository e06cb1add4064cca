#include "engine/rolled/script.h"

#include <algorithm>

#include "engine/rolled/dice.h"

namespace shardwise {
namespace {

// From the skill's key and not its place, so that the same skill has the same luck in any lineup.
std::vector<RollId> roll_ids_of(const SideSkills& skills, Side side) {
  std::vector<RollId> ids;
  for (const ActiveSkill& skill : skills.active) {
    RollId id = index_of(side);
    for (const char letter : skill.record->key) id = stir(id, static_cast<unsigned char>(letter));
    while (std::ranges::contains(ids, id)) id = stir(id, 0);
    ids.push_back(id);
  }
  return ids;
}

// When, within an attack, a skill that it sets off is rolled.
enum class Moment { BeforeAiming, BeforeTheHits, AfterTheNormalHits };

Moment moment_of(const ActiveSkill& skill) {
  switch (skill.kind()) {
    case EffectKind::Bypass:
      return Moment::BeforeAiming;
    case EffectKind::ExtraHit:
    case EffectKind::Splash:
      return skill.effects.size() == 1 ? Moment::AfterTheNormalHits : Moment::BeforeTheHits;
    case EffectKind::Modifier:
    case EffectKind::SecondStrike:
    case EffectKind::Block:
    case EffectKind::Dodge:
    case EffectKind::FullDodge:
      break;
  }
  return Moment::BeforeTheHits;
}

bool rolled_by(const ActiveSkill& skill, TroopClass striker) {
  return skill.trigger.when == When::Attack && skill.trigger.by.has(striker);
}

double size_of(const Effect& effect) { return effect.size.points / 100; }

RolledOp gather_op(Op op, const SideSkills& skills, TroopClass striker, TroopClass target) {
  RolledOp rolled{op, to_factor(skills.passive_sum(op, striker, target)).value};
  for (std::size_t skill = 0; skill < skills.active.size(); ++skill) {
    for (const Effect& effect : skills.active[skill].effects) {
      if (effect.kind == EffectKind::Modifier && effect.op == op && effect.covers(striker, target)) {
        rolled.terms.push_back({skill, size_of(effect)});
      }
    }
  }
  return rolled;
}

void add_op(StrikeScript& strike, RolledOp rolled) {
  if (!rolled.terms.empty()) {
    RolledOps& ops = strike.ops[kOps[rolled.op].hits];
    (is_offence(rolled.op) ? ops.raising : ops.lowering).push_back(std::move(rolled));
    return;
  }
  const double factor = is_offence(rolled.op) ? rolled.always : 1 / rolled.always;
  if (kOps[rolled.op].hits != Hits::Extra) strike.rate.normal *= factor;
  if (kOps[rolled.op].hits != Hits::Normal) strike.rate.extra *= factor;
}

void add_hit(StrikeScript& strike, EffectKind kind, const AddedHit& hit) {
  switch (kind) {
    case EffectKind::SecondStrike:
      strike.second_strikes.push_back(hit);
      break;
    case EffectKind::Splash:
      if (hit.size > 0) strike.splashes.push_back(hit);
      [[fallthrough]];
    case EffectKind::ExtraHit:
      strike.extra_hits.push_back(hit);
      break;
    case EffectKind::Modifier:
    case EffectKind::Bypass:
    case EffectKind::Block:
    case EffectKind::Dodge:
    case EffectKind::FullDodge:
      break;
  }
}

void add_hits(StrikeScript& strike, const SideSkills& own, TroopClass striker, TroopClass target) {
  for (std::size_t skill = 0; skill < own.active.size(); ++skill) {
    const bool rolled_here =
        moment_of(own.active[skill]) == Moment::AfterTheNormalHits && rolled_by(own.active[skill], striker);
    for (const Effect& effect : own.active[skill].effects) {
      const AddedHit hit{skill, effect.covers(striker, target) ? size_of(effect) : 0, rolled_here};
      if (hit.size == 0 && !rolled_here) continue;
      add_hit(strike, effect.kind, hit);
    }
  }
}

StrikeScript write_strike(const Matchup& matchup, Side side, TroopClass striker, TroopClass target) {
  const SideSkills& own = matchup.skills[side];
  const SideSkills& enemy = matchup.skills[enemy_of(side)];
  const double rate = matchup.stats[side][striker][target] * matchup.army_scale();
  StrikeScript strike{{rate, rate}};
  for (const Op op : kEvery<Op>) add_op(strike, gather_op(op, is_offence(op) ? own : enemy, striker, target));
  add_hits(strike, own, striker, target);
  for (std::size_t skill = 0; skill < enemy.active.size(); ++skill) {
    const ActiveSkill& guard = enemy.active[skill];
    if (guard.blocks(striker, target)) strike.blocks.push_back({skill, guard.share_let_through()});
  }
  return strike;
}

AttackScript write_attack(const Matchup& matchup, Side side, TroopClass striker) {
  AttackScript attack;
  if (matchup.troops[side][striker] == 0) return attack;
  const SideSkills& own = matchup.skills[side];
  for (std::size_t skill = 0; skill < own.active.size(); ++skill) {
    if (!rolled_by(own.active[skill], striker)) continue;
    const Moment moment = moment_of(own.active[skill]);
    if (moment == Moment::BeforeAiming) attack.bypasses.push_back(skill);
    if (moment == Moment::BeforeTheHits) attack.openers.push_back(skill);
  }
  for (const TroopClass target : kEvery<TroopClass>) {
    attack.strikes[target] = write_strike(matchup, side, striker, target);
  }
  return attack;
}

}  // namespace

Script write_script(const Matchup& matchup) {
  Script script;
  for (const Side side : kEvery<Side>) {
    const SideSkills& skills = matchup.skills[side];
    script[side].roll_ids = roll_ids_of(skills, side);
    for (std::size_t skill = 0; skill < skills.active.size(); ++skill) {
      if (skills.active[skill].trigger.when == When::Round) script[side].round_skills.push_back(skill);
    }
    for (const TroopClass line : kEvery<TroopClass>) script[side].attacks[line] = write_attack(matchup, side, line);
  }
  return script;
}

}  // namespace shardwise
