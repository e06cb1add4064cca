#pragma once

#include <optional>
#include <vector>

#include "search/bear/division.h"

namespace shardwise {

// The troops that a player has for Bear Hunt, and their measure in lots of 1% of a march.
class BearTroops {
 public:
  // A class of which the count is not known is taken not to run out. There must be a troop.
  BearTroops(Troops march, const ByClass<std::optional<Troops>>& owned, int marches);

  // A full march, or all the troops if they are fewer.
  Troops march() const { return march_; }
  const ByClass<Troops>& owned() const { return owned_; }
  const TroopStock& stock() const { return stock_; }
  int lots_in(Troops troops) const;

  // Whole troops for each march, of which the first is the own rally. What no lot holds fills any room that is left.
  std::vector<ByClass<Troops>> troops_of(const Division& division, Troops joining_limit) const;

  // The best use of one march alone.
  Division best_alone(const HunterRates& rates) const;
  // No march alone scores more at these rates.
  double most_alone(const ByClass<double>& rates) const;

 private:
  Troops march_;
  ByClass<Troops> owned_;
  int lots_per_march_;
  TroopStock stock_;
};

}  // namespace shardwise
