#pragma once

#include "engine/rolled/script.h"
#include "engine/rolled/skill_state.h"

namespace shardwise {

// What a rolled fight tells of itself. This one listens to none of it.
struct NoObserver {
  void round_begins(const auto& /*troops*/) {}
  void fired(Side /*side*/, std::size_t /*skill*/) {}
  void strike_begins(const Blow& /*blow*/) {}
  void op_stands_at(Op /*op*/, const auto& /*factor*/) {}
  void hit_lands(std::optional<std::size_t> /*skill*/, const auto& /*deaths*/, const auto& /*standing*/) {}
};

// The mode of Monte Carlo and of replay: every chance is rolled, in the game's order. A Number is a double, or a vector
// with a fight in each lane. Dice are not touched for a roll that no fight makes, which keeps a replay in step.
template <class Number, class Dice, class Observer>
class RolledMode {
 public:
  RolledMode(const Matchup& matchup, const Script& script, Dice& dice, Observer& observer)
      : matchup_(matchup),
        script_(script),
        dice_(dice),
        observer_(observer),
        states_{{SkillState(matchup.skills[Side::Attacker]), SkillState(matchup.skills[Side::Defender])}} {}

  void begin_round(int round, const Counts<Number>& troops, const FlagsOf<Number>& running) {
    round_ = round;
    running_ = fights_where(running);
    dice_.begin_round(round);
    observer_.round_begins(troops);
    for (const Side side : kEvery<Side>) {
      for (const TroopClass line : kEvery<TroopClass>) {
        alive_[side][line] = running_ & standing(troops[side][line]);
        if (any(alive_[side][line])) power_[side][line] = strike_power(troops[side][line]);
      }
      states_[side].begin_round(round, alive_[side]);
      for (const std::size_t skill : script_[side].round_skills) roll_for_round(side, skill);
    }
  }

  void strike(Side side, ByClass<Number>& enemy) {
    for (const TroopClass striker : kEvery<TroopClass>) attack(side, striker, enemy);
  }

 private:
  using Aim = ByClass<FightSet>;  // the fights in which an attack goes to each enemy line

  struct Rates {
    Number normal;
    Number extra;
  };

  static FightSet standing(const Number& count) { return fights_where(count > Number(kDust)); }
  FightSet standing(const Blow& blow, const Number& target) const {
    const Side struck = enemy_of(blow.side);
    return matchup_.terms.loses_troops[struck] ? standing(target) : alive_[struck][blow.target];
  }
  const ActiveSkill& skill_of(Side side, std::size_t skill) const { return matchup_.skills[side].active[skill]; }
  const StrikeScript& script_of(const Blow& blow) const {
    return script_[blow.side].attacks[blow.striker].strikes[blow.target];
  }

  FightSet able(Side side, const ActiveSkill& skill, FightSet among) const {
    if (!skill.trigger.due(round_)) return {};
    return skill.needed_line ? among & alive_[side][*skill.needed_line] : among;
  }

  // `occasion` tells apart the rolls of one skill in one round.
  FightSet roll(Side side, std::size_t skill, RollId occasion, FightSet among, int attempt = 1) {
    const ActiveSkill& active = skill_of(side, skill);
    const double chance = active.chance * attempt;
    FightSet fired = able(side, active, among);
    if (any(fired) && chance < 1) fired = fired & dice_.roll(script_[side].roll_ids[skill] + occasion, chance);
    if (any(fired)) observer_.fired(side, skill);
    return fired;
  }

  void roll_for_round(Side side, std::size_t skill) {
    const FightSet fired =
        skill_of(side, skill).trigger.pity ? roll_with_pity(side, skill) : roll(side, skill, 0, running_);
    states_[side].fire(skill, fired, {}, {});
  }

  FightSet roll_with_pity(Side side, std::size_t skill) {
    Number& misses = misses_[side][skill];
    const FightSet rolling = able(side, skill_of(side, skill), running_);
    FightSet fired;
    FightSet waiting = rolling;
    for (int attempt = 1; any(waiting); ++attempt) {
      const FightSet now = waiting & fights_where(Number(attempt) > misses);
      fired |= roll(side, skill, 0, now, attempt);
      waiting = waiting - now;
    }
    misses = only_where(running_ - fired, misses + only_where(rolling, Number(1)));
    return fired;
  }

  void attack(Side side, TroopClass striker, ByClass<Number>& enemy) {
    const AttackScript& script = script_[side].attacks[striker];
    const FightSet attacking = alive_[side][striker];
    const Aim aim = take_aim(side, striker);
    for (const std::size_t skill : script.openers) {
      const FightSet rolling = skill_of(side, skill).trigger.outlives_line ? running_ : attacking;
      const FightSet fired = roll(side, skill, index_of(striker), rolling);
      for (const TroopClass target : kEvery<TroopClass>) {
        if (any(fired & aim[target])) states_[side].fire(skill, fired & aim[target], striker, target);
      }
    }
    for (const TroopClass target : kEvery<TroopClass>) {
      if (any(aim[target])) strike_target({side, striker, target}, aim[target], enemy[target]);
    }
    for (const TroopClass target : kEvery<TroopClass>) {
      if (script.strikes[target].splashes.empty()) continue;
      splash({side, striker, target}, attacking - aim[target], enemy[target]);
    }
  }

  Aim take_aim(Side side, TroopClass striker) {
    const ByClass<FightSet>& enemy = alive_[enemy_of(side)];
    FightSet bypassing;
    for (const std::size_t skill : script_[side].attacks[striker].bypasses) {
      bypassing |= roll(side, skill, index_of(striker), alive_[side][striker]) & enemy[TroopClass::Archer];
    }
    Aim aim;
    FightSet seeking = alive_[side][striker] - bypassing;
    for (const TroopClass target : kEvery<TroopClass>) {
      aim[target] = seeking & enemy[target];
      seeking = seeking - enemy[target];
    }
    aim[TroopClass::Archer] |= bypassing;
    return aim;
  }

  void strike_target(const Blow& blow, FightSet aimed, Number& target) {
    const FightSet striking = aimed & standing(blow, target);
    if (!any(striking)) return;
    const StrikeScript& script = script_of(blow);
    const Rates rates = rates_of(blow);
    land(blow, std::nullopt, Hits::Normal, striking, rates.normal, target);
    for (const AddedHit& hit : script.second_strikes)
      land_added(blow, hit, Hits::Normal, striking, rates.normal, target);
    for (const AddedHit& hit : script.extra_hits) {
      if (hit.rolled_here) {
        const FightSet fired = roll(blow.side, hit.skill, index_of(blow.striker), striking);
        states_[blow.side].fire(hit.skill, fired, blow.striker, blow.target);
      }
      if (hit.size > 0) land_added(blow, hit, Hits::Extra, striking, rates.extra, target);
    }
  }

  void splash(const Blow& blow, FightSet aimed_elsewhere, Number& target) {
    for (const AddedHit& hit : script_of(blow).splashes) {
      const FightSet reached =
          aimed_elsewhere & standing(blow, target) & firings_of(blow.side, hit.skill, blow).fights();
      if (any(reached)) land_added(blow, hit, Hits::Extra, reached, rates_of(blow).extra, target);
    }
  }

  const Firings& firings_of(Side owner, std::size_t skill, const Blow& blow) const {
    return owner == blow.side ? states_[owner].firings(skill, blow.striker, blow.target)
                              : states_[owner].firings(skill, blow.target, blow.striker);
  }

  Number product_of(const std::vector<RolledOp>& ops, Side owner, const Blow& blow) {
    Number product(1);
    for (const RolledOp& rolled : ops) {
      Number factor(rolled.always);
      for (const auto& [skill, size] : rolled.terms) firings_of(owner, skill, blow).add_to(factor, size);
      observer_.op_stands_at(rolled.op, factor);
      product = product * factor;
    }
    return product;
  }

  void apply(const RolledOps& ops, const Blow& blow, Number& rate) {
    if (!ops.raising.empty()) rate = rate * product_of(ops.raising, blow.side, blow);
    if (!ops.lowering.empty()) rate = rate / product_of(ops.lowering, enemy_of(blow.side), blow);
  }

  Rates rates_of(const Blow& blow) {
    const StrikeScript& script = script_of(blow);
    observer_.strike_begins(blow);
    Number shared(1);
    apply(script.ops[Hits::All], blow, shared);
    Rates rates{shared * Number(script.rate.normal), shared * Number(script.rate.extra)};
    apply(script.ops[Hits::Normal], blow, rates.normal);
    apply(script.ops[Hits::Extra], blow, rates.extra);
    return rates;
  }

  void land_added(const Blow& blow, const AddedHit& hit, Hits kind, FightSet among, const Number& rate,
                  Number& target) {
    const Firings& firings = firings_of(blow.side, hit.skill, blow);
    const FightSet hitting = among & firings.fights() & standing(blow, target);
    if (!any(hitting)) return;
    Number size(0);
    firings.add_to(size, hit.size);
    land(blow, hit.skill, kind, hitting, rate * size, target);
  }

  // One hit, of a skill or else the line's own, with the struck side's rolls against it.
  void land(const Blow& blow, std::optional<std::size_t> skill, Hits kind, FightSet hitting, const Number& unblocked,
            Number& target) {
    Number rate = unblocked;
    const RollId source = skill ? script_[blow.side].roll_ids[*skill] : 0;
    const RollId occasion =
        (source * kCountOf<TroopClass> + index_of(blow.striker)) * kCountOf<TroopClass> + index_of(blow.target);
    for (const Block& block : script_of(blow).blocks) {
      const double share = kind == Hits::Extra ? block.lets_through.extra : block.lets_through.normal;
      if (share == 1) continue;
      rate = select(roll(enemy_of(blow.side), block.skill, occasion, hitting), rate * Number(share), rate);
    }
    const Number dead = deaths(matchup_.rule_set, power_[blow.side][blow.striker], rate, round_);
    observer_.hit_lands(skill, dead, target);
    target = target - only_where(hitting, dead);
  }

  const Matchup& matchup_;
  const Script& script_;
  Dice& dice_;
  Observer& observer_;
  int round_ = 0;
  FightSet running_;
  Counts<FightSet> alive_;  // as the round began
  BySide<SkillState> states_;
  Counts<Number> power_;
  BySide<std::array<Number, kMaxHeroSkills>> misses_{};  // in a row, of skills with pity
};

template <class Number, class Dice, class Observer>
Ending<Number> fight_rolled(const Matchup& matchup, const Script& script, Dice& dice, Observer& observer) {
  RolledMode<Number, Dice, Observer> mode(matchup, script, dice, observer);
  return fight_rounds<Number>(matchup, mode);
}

}  // namespace shardwise
