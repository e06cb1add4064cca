#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include "account/account.h"
#include "engine/batch/side_means.h"
#include "engine/batch/skill_table.h"

namespace shardwise {

// The hero skills of one side, in a form that is quick to compare.
struct SkillSet {
  struct Member {
    HeroId hero{};
    std::array<std::uint8_t, kSkillSlots> levels{};  // all 0 in an empty place

    static Member of(HeroId hero, const SkillLevels& levels);
    bool operator==(const Member&) const = default;
  };
  using Joiners = std::array<Member, kCountedJoiners>;

  ByClass<Member> leaders;
  Joiners joiners{};
  StatBonuses widget_skills;  // as in a Fighter

  static SkillSet of(const Fighter& fighter);
  bool operator==(const SkillSet&) const = default;
};

// What skill sets are worth to one kind of troops under one set of rules. That takes many times longer to work out than
// a fight, so it is kept, and shared among the sets that differ only in skills of the other half. For any number of
// threads.
class SkillSets {
 public:
  SkillSets(const ByClass<TroopKind>& kinds, const Rules& rules);

  const ByClass<TroopKind>& kinds() const { return kinds_; }
  const Army& army() const { return army_; }

  const SkillTable& table(const SkillSet& set, SkillHalf half);
  const SideMeans& against_the_bear(const SkillSet& set);

 private:
  struct Hash {
    std::size_t operator()(const SkillSet& set) const;
  };

  SkillSet only(SkillSet set, SkillHalf half) const;
  Fighter fighter_of(const SkillSet& set) const;

  ByClass<TroopKind> kinds_;
  Rules rules_;
  std::vector<Squad> squads_;
  Army army_;
  std::vector<EnumArray<SkillHalf, std::array<bool, kSkillSlots>>> bearing_;  // by hero
  std::mutex mutex_;
  EnumArray<SkillHalf, std::unordered_map<SkillSet, SkillTable, Hash>> tables_;
  std::unordered_map<SkillSet, SideMeans, Hash> bear_means_;
};

}  // namespace shardwise
