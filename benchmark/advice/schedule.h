#pragma once

#include <vector>

#include "benchmark/plan/optimiser.h"
#include "benchmark/roadmap.h"

namespace shardwise {

// One generation's spending.
struct Turn {
  Holdings purse;  // the account as the generation begins, with its income and newcomers
  Solution bought;
};

struct Schedule {
  std::vector<Turn> turns;       // one for each period
  double score_days = kNoScore;  // the score summed over every day
};

// Looks for the way of spending over several generations that keeps an account strongest on average. In each it may
// keep back a share of the mythic shards, and spends the rest as well as that generation allows.
class Scheduler {
 public:
  // `periods` need only their generations and days.
  Scheduler(const Scorer& scorer, std::vector<Period> periods);

  // The best schedule that begins with this purchase.
  Schedule after(const Solution& first);
  // The best that begins by spending fewer mythic shards than the plan; empty if the plan spends none.
  Schedule saving(const Solution& plan);

  Scorer& scorer(std::size_t period) { return scorers_[period]; }

 private:
  Schedule best_from(std::size_t period, const Holdings& purse, const std::vector<Solution>& choices);
  std::vector<Solution> choices(std::size_t period, Holdings purse, const std::vector<Shards>& budgets);
  Holdings at_start_of(std::size_t period, Holdings before) const;

  std::vector<Period> periods_;
  std::vector<Scorer> scorers_;
};

Shards income_over(Shards monthly, int days);

}  // namespace shardwise
