#pragma once

#include <optional>
#include <vector>

#include "search/bear/hunter_rates.h"

// Shares out troops and first heroes among a player's marches, for the most points in all.
namespace shardwise {

// Troops are shared out in equal lots.
using Lots = ByClass<int>;

struct TroopStock {
  double troops_per_lot = 1;
  Lots lots;  // there must be one
};

struct DivisionProblem {
  TroopStock stock;
  HunterRates own_rally;  // it always marches
  int own_capacity = 0;   // in lots, as is the next
  int joining_capacity = 0;
  int joining_marches = 0;
  HunterRates without_hero;               // a rally that the player joins
  std::vector<HunterRates> first_heroes;  // the same under each hero who is free to go; none lowers a rate
};

struct DividedMarch {
  std::optional<std::size_t> first_hero;  // a place in `first_heroes`
  Lots lots;
};

struct Division {
  std::vector<DividedMarch> marches;  // the own rally first; one that stays home is left out
  double points = 0;
};

// The best division. Only when marches are smaller than the bear's 5,000 troops can the search be cut short, and it
// then gives the best that it has found.
Division divide_marches(const DivisionProblem& problem);

}  // namespace shardwise
