#pragma once

#include <memory>

#include "engine/batch/side_means.h"
#include "engine/batch/split_fights.h"
#include "search/lineups/joiner_boost.h"
#include "search/request.h"

namespace shardwise {

// All of a request that does not depend on the lineup, worked out once for every thread.
struct Battlefield {
  explicit Battlefield(const SearchRequest& asked);

  struct Opponent {
    Army army;
    ByClass<double> troops;
    double army_scale = 0;
    std::unique_ptr<const SideMeans> means;
  };

  const SearchRequest& request;
  Army own_army;
  std::vector<Opponent> opponents;
  std::vector<Guard> enemy_guards;  // at the start of the fight
};

// Fights one trio of leaders in steady expected mode, whichever side the player is on. Margins are the player's,
// against the worst enemy at its likeliest. For one thread.
class TrioJudge {
 public:
  TrioJudge(const Battlefield& field, const std::vector<HeroId>& leaders);
  TrioJudge(const TrioJudge&) = delete;
  TrioJudge& operator=(const TrioJudge&) = delete;

  using Splits = std::vector<SplitFight>;
  // The splits whose margin with these joiners is above the bar.
  Splits above(double bar, Splits splits, const std::vector<Joiner>& joiners);
  // The same for the leaders alone with their rates boosted, which costs a tenth as much.
  Splits above(double bar, Splits splits, const Boost& boost, double allowance);

  Boost boost_of(const std::vector<Joiner>& joiners);
  std::int64_t fights() const { return fights_; }

 private:
  void take_joiners(const std::vector<Joiner>& joiners);
  SideSkills skills_with(const std::vector<Joiner>& joiners);
  RateTable table_of(const SideMeans& means, std::size_t place) const;
  template <class TableFor>
  Splits fight_each_enemy(double bar, Splits splits, Precision precision, TableFor table_for);

  const Battlefield& field_;
  Fighter fighter_;
  SideMeans unjoined_;
  std::vector<RateTable> unjoined_tables_;  // by opponent
  std::optional<BoostGauge> gauge_;
  std::int64_t fights_ = 0;
};

}  // namespace shardwise
