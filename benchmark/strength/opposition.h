#pragma once

#include <array>
#include <memory>
#include <vector>

#include "benchmark/strength/lineup.h"
#include "benchmark/strength/setup.h"
#include "benchmark/strength/skill_sets.h"
#include "engine/batch/break_even.h"

namespace shardwise {

// The side that these heroes of an account lead in a scenario, with the generation's usual joiners and no troops.
Fighter side_in(Scenario scenario, const Holdings& holdings, const std::vector<HeroId>& leaders, const Rules& rules);

// What one generation's scenarios hold for one kind of troops. Nothing else of an account is in it, so it serves all
// the variants of an account, on any number of threads.
class Opposition {
 public:
  // With `earlier`, it takes over what that one knows of skills.
  Opposition(int generation, const ByClass<TroopKind>& kinds, const Rules& rules, const Opposition* earlier = nullptr);

  bool serves(int generation, const ByClass<TroopKind>& kinds) const {
    return generation == generation_ && kinds == skill_sets_->kinds();
  }

  // A side in a scenario that the player leads, ready to be scored at any split.
  class Contest {
   public:
    // For each troop of the player's.
    double score(const Split& split) const;
    // At the best of the scenario's formations.
    ScoredLineup best() const;

   private:
    friend class Opposition;

    const Opposition* opposition_ = nullptr;
    Scenario scenario_{};
    SmoothArmy army_;
    Panel bonus_;
    const SideMeans* hunter_ = nullptr;  // against the bear only
    ByClass<double> bear_rates_;         // with all three classes
  };
  Contest contest(Scenario scenario, const Panel& bonus, const SkillSet& skills) const;
  Contest contest(Scenario scenario, const Fighter& side) const {
    return contest(scenario, side.bonus, SkillSet::of(side));
  }

  const SkillSet::Joiners& joiners(Scenario scenario) const { return joiners_[scenario]; }

  // The usual captain's rally or garrison, made of the player's kind of troops, whose fourth joiner is the player.
  struct JoinedRally {
    struct Asked {
      HeroId hero{};
      double gain = 0;  // in strength for each troop, from a level 5 first skill
    };
    double strength = 0;       // for each troop, when the player's first skill does not count
    Split split;               // the captain's
    std::vector<Asked> asked;  // the most wanted first
  };
  const JoinedRally& joined(Side side) const { return joined_[side]; }

 private:
  JoinedRally join(Side side, const Holdings& captain) const;

  int generation_;
  Rules rules_;
  std::shared_ptr<SkillSets> skill_sets_;
  std::shared_ptr<SkillSets> usual_skill_sets_;
  PairQuads rates_;  // of the player's troops against the usual ones
  ByScenario<std::array<SmoothArmy, kOpponentsAtOnce>> opponents_;
  ByScenario<SkillSet::Joiners> joiners_;
  ByScenario<double> usual_points_;
  BySide<JoinedRally> joined_;
};

}  // namespace shardwise
