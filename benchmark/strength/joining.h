#pragma once

#include <array>
#include <vector>

#include "benchmark/strength/build.h"
#include "benchmark/strength/opposition.h"

namespace shardwise {

// Joining: a player sends several marches at once, each to another captain and under another first hero. A march is
// worth more when its hero is one whom captains ask for and the first skill is high enough to count.
class Joining {
 public:
  Joining(const Opposition& opposition, const Holdings& holdings, const std::vector<HeroId>& excluded);

  int marches() const { return marches_; }
  bool is_asked(HeroId hero) const { return asked_.contains(hero); }
  // The lowest step at which an asked hero joins as well as at this one. Locked, when the skill does not count.
  int cheapest_like(HeroId hero, int step) const;

  // The best marches. Their lineup has only the heroes whose skills count.
  ScoredLineup best(const Build& build) const;
  // The best in which one hero has a march. With none to spare, that is the least useful one.
  ScoredLineup best_with(const Build& build, HeroId hero) const;
  // The first heroes of the best marches on one side, best first.
  std::vector<HeroId> first_heroes(const Build& build, Side side) const;

 private:
  static constexpr int kMostStars = StarStep{StarStep::kMax}.stars();

  struct Asked {
    HeroId hero{};
    std::array<double, kMostStars + 1> gain_by_stars{};  // as a share of a march whose skill does not count
  };
  struct Sent {
    HeroId hero{};
    double gain = 0;
  };
  using Marches = FixedList<Sent, kMaxHeroes / 4>;

  Marches best_marches(const Build& build, Side side) const;
  ScoredLineup score_of(const BySide<Marches>& sent) const;

  int marches_;
  double plain_score_ = 0;  // with no skill that counts
  Split split_;
  BySide<std::vector<Asked>> by_side_;
  Lineup asked_;
};

}  // namespace shardwise
