#pragma once

#include <map>

#include "search/request.h"
#include "search/showing.h"
#include "support/progress.h"

namespace shardwise {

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
  // in any case the worse half of the others.
  Standings race(std::vector<Deployment> lineups, const RacePlan& plan);

  // These speak of the first `trials` trials, which a race must have fought.
  // Whether `ahead` wins more often or, failing that, ends better off, beyond what luck explains.
  bool clearly_beats(const Deployment& ahead, const Deployment& behind, int trials) const;
  std::size_t worst_enemy(const Deployment& lineup, int trials) const;
  Showing showing(const Deployment& lineup, std::size_t enemy, int trials) const;

  std::int64_t trials_fought() const;

 private:
  void fight(const std::vector<Deployment>& lineups, int trials);
  void extend(std::vector<SearchTrial>& record, const Battle& battle, int trials) const;
  std::span<const SearchTrial> record_of(const Deployment& lineup, std::size_t enemy, int trials) const;
  void sort(std::vector<Deployment>& lineups, int trials) const;

  const SearchRequest& request_;
  Progress& progress_;
  std::map<Deployment, std::vector<std::vector<SearchTrial>>> records_;  // by enemy
};

}  // namespace shardwise
