#include "search/lineups/lift.h"

#include <algorithm>
#include <utility>

namespace shardwise {
namespace {

template <class Visit>
void for_each_pair(Visit visit) {
  for (const TroopClass striker : kEvery<TroopClass>) {
    for (const TroopClass target : kEvery<TroopClass>) visit(striker, target);
  }
}

void raise_to_ratio(double& factor, double more, double less) {
  if (less > 0) factor = std::max(factor, more / less);
}

}  // namespace

Lift FlatLift::spread() const {
  Lift lift;
  for_each_pair([&](TroopClass striker, TroopClass target) {
    lift.offence[striker][target] = offence;
    lift.guard[striker][target] = guard;
  });
  return lift;
}

FlatLift highest_of(const Lift& lift) {
  FlatLift highest;
  for_each_pair([&](TroopClass striker, TroopClass target) {
    highest = {std::max(highest.offence, lift.offence[striker][target]),
               std::max(highest.guard, lift.guard[striker][target])};
  });
  return highest;
}

std::vector<FlatLift> frontier_of(std::vector<FlatLift> lifts) {
  std::ranges::sort(lifts, std::greater(), [](FlatLift lift) { return std::pair(lift.offence, lift.guard); });
  std::vector<FlatLift> frontier;
  for (const FlatLift lift : lifts) {
    if (frontier.empty() || !frontier.back().covers(lift)) frontier.push_back(lift);
  }
  return frontier;
}

KillRates lifted(KillRates rates, const Lift& lift, double allowance) {
  for_each_pair([&](TroopClass striker, TroopClass target) {
    rates[Side::Attacker][striker][target] *= lift.offence[striker][target] * allowance;
    rates[Side::Defender][striker][target] /= lift.guard[striker][target] * allowance;
  });
  return rates;
}

LiftGauge::LiftGauge(const SideSkills& unjoined, std::span<const Guard> enemy_guards)
    : enemy_guards_(enemy_guards), guard_(mean_guard(unjoined, LineSet::all(), LineSet::all())) {
  for (std::size_t i = 0; i < kProbes.size(); ++i) offences_[i] = mean_offence(unjoined, kProbes[i][0], kProbes[i][1]);
}

Lift LiftGauge::lift_of(const SideSkills& joined) const {
  const Lift none = FlatLift{}.spread();
  Lift lift = none;
  for (std::size_t i = 0; i < kProbes.size(); ++i) {
    const Offence offence = mean_offence(joined, kProbes[i][0], kProbes[i][1]);
    for (const Guard& enemy_guard : enemy_guards_) {
      const ByPair<double> with = kill_rates(none.offence, offence, enemy_guard);
      const ByPair<double> without = kill_rates(none.offence, offences_[i], enemy_guard);
      for_each_pair([&](TroopClass striker, TroopClass target) {
        raise_to_ratio(lift.offence[striker][target], with[striker][target], without[striker][target]);
      });
    }
  }
  const Guard guard = mean_guard(joined, LineSet::all(), LineSet::all());
  for_each_pair([&](TroopClass striker, TroopClass target) {
    for (const auto hits : {&HitFactors::normal, &HitFactors::extra}) {
      raise_to_ratio(lift.guard[striker][target], guard_[striker][target].*hits, guard[striker][target].*hits);
    }
  });
  return lift;
}

}  // namespace shardwise
