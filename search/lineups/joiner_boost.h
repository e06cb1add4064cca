#pragma once

#include <array>
#include <span>

#include "engine/batch/rate_table.h"

// Upper bounds on what joiners add to a trio of leaders.
namespace shardwise {

// The factors by which joiners raise the player's kill rates and divide the enemy's: [striker][target].
struct Boost {
  ByPair<double> offence;
  ByPair<double> guard;
};

// The same for every line.
struct FlatBoost {
  double offence = 1;
  double guard = 1;

  FlatBoost operator*(FlatBoost other) const { return {offence * other.offence, guard * other.guard}; }
  double product() const { return offence * guard; }
  bool covers(FlatBoost other) const { return offence >= other.offence && guard >= other.guard; }
  Boost spread() const;
};

FlatBoost highest_of(const Boost& boost);
// Three that stand for all. Boosts of one product differ only in how many rounds the fight takes, so these have the
// highest product: as it occurs, with the most offence, and with the most guard.
std::array<FlatBoost, 3> strongest_of(std::span<const FlatBoost> boosts);

// The player is the attacker of these rates. The boost is taken to be `allowance` times larger on both counts.
KillRates boosted(KillRates rates, const Boost& boost, double allowance);

// Measures joiners against one side without them, in a few telling states of the field.
class BoostGauge {
 public:
  // The guards are the enemies', since a dodge makes extra hits worth more than normal ones. They must outlive this.
  BoostGauge(const SideSkills& unjoined, std::span<const Guard> enemy_guards);

  Boost boost_of(const SideSkills& joined) const;

 private:
  // Each enemy line in front, and a march without the cavalry that sets off marks.
  static constexpr std::array<std::array<LineSet, 2>, 4> kProbes{
      {{{{0b111}, {0b111}}}, {{{0b111}, {0b110}}}, {{{0b111}, {0b100}}}, {{{0b101}, {0b111}}}}};

  std::span<const Guard> enemy_guards_;
  std::array<Offence, kProbes.size()> offences_;
  Guard guard_;
};

}  // namespace shardwise
