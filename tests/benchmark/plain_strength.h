#pragma once

#include <map>
#include <vector>

#include "account/fighter.h"
#include "benchmark/scenario.h"
#include "tests/harness/smooth_sides.h"

namespace shardwise::test {

// An army of this many troops at a split, with a squad of every class.
Fighter with_troops(Fighter fighter, const AccountTroops& troops, const Split& split, Troops size);

// Strength as docs/method.md defines it, by fighting every lineup at every formation. It has the fight in common with
// the product, and none of its scorer, shared skill tables, ceilings or shortcuts.
class PlainStrength {
 public:
  // Accounts that are scored may differ from this one in their heroes' stars alone.
  explicit PlainStrength(const Holdings& account, const Rules& rules = {});

  double score(const Holdings& account, Scenario scenario);
  double score(const Holdings& account, const Weights& weights);

 private:
  Fighter side_of(const Holdings& account, const std::vector<HeroId>& leaders, Role role,
                  std::vector<Joiner> joiners) const;
  double best_for_each_troop(Scenario scenario, const Fighter& side) const;
  double points_of(const Fighter& side, const Split& split) const;
  double led(const Holdings& account, Scenario scenario, const std::vector<HeroId>& leaders);
  double joining(const Holdings& account) const;

  Rules rules_;
  Holdings usual_;
  ByScenario<std::vector<SmoothSide>> opponents_;
  double usual_points_ = 0;
  BySide<double> plain_march_;
  BySide<std::map<HeroId, double>> march_with_;
  // A lineup is fought once at each of its stars, and of those that act from the bench.
  std::map<std::vector<int>, double> fought_;
};

}  // namespace shardwise::test
