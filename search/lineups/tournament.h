#pragma once

#include <map>
#include <span>
#include <vector>

#include "search/request.h"
#include "support/progress.h"

namespace shardwise {

// Against plausible enemies, both counts of trials must be multiples of kTrialsPerTurn.
struct RacePlan {
  std::size_t places = 1;  // how many come out
  int first_trials = 0;
  int most_trials = 0;
};

struct Standings {
  std::vector<Deployment> lineups;  // by win rate against their worst enemy, then fewest losses, then most kills
  int trials = 0;                   // that each of them had
};

// Compares lineups under Monte Carlo on common random numbers. No trial is fought twice.
class Tournament {
 public:
  Tournament(const SearchRequest& request, Progress& progress) : request_(request), progress_(progress) {}

  // Doubles the trials while the order is in doubt. Each time it drops those that are clearly out of the places, and
  // in any case the worse half of the others, or two thirds of a large field.
  Standings race(std::vector<Deployment> lineups, const RacePlan& plan);
  void fight(const std::vector<Deployment>& lineups, int trials);

  // These speak of the first `trials` trials, which must have been fought.
  // Whether `ahead` wins more often or, failing that, ends better off, beyond what luck explains.
  bool clearly_beats(const Deployment& ahead, const Deployment& behind, int trials) const;
  std::size_t worst_enemy(const Deployment& lineup, int trials) const;
  TrialTotals totals(const Deployment& lineup, int trials) const;  // against the worst enemy
  FightOdds odds(const Deployment& lineup, std::size_t enemy, int trials) const;
  void sort(std::vector<Deployment>& lineups, int trials) const;

  std::int64_t trials_fought() const;

 private:
  std::span<const TrialResult> record_of(const Deployment& lineup, std::size_t enemy, int trials) const;

  const SearchRequest& request_;
  Progress& progress_;
  std::map<Deployment, std::vector<std::vector<TrialResult>>> records_;  // by enemy
};

}  // namespace shardwise
