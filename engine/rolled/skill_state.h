#pragma once

#include "engine/battle/round_loop.h"
#include "engine/rolled/fight_set.h"

namespace shardwise {

// The fights in which a skill works for one holder in one round.
class Firings {
 public:
  FightSet fights() const { return once_; }

  // Adds `size` for each firing that counts.
  template <class Number>
  void add_to(Number& sum, double size) const {
    sum = sum + only_where(once_, Number(size));
    for (const FightSet fights : again_) sum = sum + only_where(fights & once_, Number(size));
  }

  void add(FightSet fired, bool stacks) {
    if (stacks && any(fired & once_)) again_.push_back(fired & once_);
    once_ |= fired;
  }
  void keep_only(FightSet fights) { once_ = once_ & fights; }
  void clear() {
    once_ = {};
    again_.clear();
  }

 private:
  FightSet once_;
  FixedList<FightSet, kMaxSkillSpan * kCountOf<TroopClass> - 1> again_;
};

// What one side's skills have set off, for this round and the next few.
class SkillState {
 public:
  explicit SkillState(const SideSkills& skills) : skills_(&skills) {}

  void begin_round(int round, const ByClass<FightSet>& alive) {
    for (std::size_t skill = 0; skill < skills_->active.size(); ++skill) {
      for (Firings& past : in_round(round - 1)[skill]) past.clear();
      if (const auto needed_line = skills_->active[skill].needed_line) {
        for (Firings& firings : in_round(round)[skill]) firings.keep_only(alive[*needed_line]);
      }
    }
    round_ = round;
  }

  void fire(std::size_t skill, FightSet fights, TroopClass own, TroopClass enemy) {
    const Trigger& trigger = skills_->active[skill].trigger;
    const TroopClass holder = holder_of(skill, own, enemy);
    for (int age = trigger.delay; age < trigger.delay + trigger.duration; ++age) {
      in_round(round_ + age)[skill][holder].add(fights, skills_->stacks);
    }
  }

  const Firings& firings(std::size_t skill, TroopClass own, TroopClass enemy) const {
    return rounds_[slot_of(round_)][skill][holder_of(skill, own, enemy)];
  }

 private:
  using BySkill = std::array<ByClass<Firings>, kMaxSideSkills>;

  static std::size_t slot_of(int round) { return static_cast<std::size_t>(round) % kMaxSkillSpan; }
  BySkill& in_round(int round) { return rounds_[slot_of(round)]; }

  // What the whole side holds is kept in the first place.
  TroopClass holder_of(std::size_t skill, TroopClass own, TroopClass enemy) const {
    const Holder holder = skills_->active[skill].trigger.holder;
    if (holder == Holder::Side) return {};
    return holder == Holder::Striker ? own : enemy;
  }

  const SideSkills* skills_;
  int round_ = 0;
  std::array<BySkill, kMaxSkillSpan> rounds_;
};

}  // namespace shardwise
