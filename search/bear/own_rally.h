#pragma once

#include <vector>

#include "search/bear/plan.h"
#include "search/bear/stock.h"

namespace shardwise {

struct RallyChoice {
  std::vector<HeroId> leaders;
  std::vector<Joiner> joiners;
  double points = 0;  // of the player's march, at its best split
};

// The rallies that one account can lead.
class OwnRally {
 public:
  OwnRally(const Holdings& holdings, const PlanOptions& options, TrapLevel trap, const BearTroops& troops)
      : holdings_(holdings), options_(options), trap_(trap), troops_(troops) {}

  // The best leaders, with the best four joiners of these kinds.
  RallyChoice best(const std::vector<HeroId>& kinds) const;
  // The owned heroes who may lead a class.
  std::vector<HeroId> candidates(TroopClass line) const;

  Fighter fighter(const RallyChoice& choice, const ByClass<Troops>& troops) const;
  HunterRates rates(const RallyChoice& choice) const;
  // At the best split in fractions of a troop: quick, and never below the true points.
  double smooth_points(const RallyChoice& choice) const;

 private:
  std::vector<RallyChoice> every_trio() const;

  const Holdings& holdings_;
  const PlanOptions& options_;
  TrapLevel trap_;
  const BearTroops& troops_;
};

// The usual captain's rally with three of its four places filled, as it scores this account's troops.
Fighter usual_rally_for(const Holdings& holdings, const Rules& rules);

}  // namespace shardwise
