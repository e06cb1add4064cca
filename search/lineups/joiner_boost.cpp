#include "search/lineups/joiner_boost.h"

#include <algorithm>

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

Boost FlatBoost::spread() const {
  Boost boost;
  for_each_pair([&](TroopClass striker, TroopClass target) {
    boost.offence[striker][target] = offence;
    boost.guard[striker][target] = guard;
  });
  return boost;
}

FlatBoost highest_of(const Boost& boost) {
  FlatBoost highest;
  for_each_pair([&](TroopClass striker, TroopClass target) {
    highest = {std::max(highest.offence, boost.offence[striker][target]),
               std::max(highest.guard, boost.guard[striker][target])};
  });
  return highest;
}

std::array<FlatBoost, 3> strongest_of(std::span<const FlatBoost> boosts) {
  const FlatBoost best = std::ranges::max(boosts, {}, &FlatBoost::product);
  const double offence = std::ranges::max(boosts, {}, &FlatBoost::offence).offence;
  const double guard = std::ranges::max(boosts, {}, &FlatBoost::guard).guard;
  return {best, {offence, best.product() / offence}, {best.product() / guard, guard}};
}

KillRates boosted(KillRates rates, const Boost& boost, double allowance) {
  for_each_pair([&](TroopClass striker, TroopClass target) {
    rates[Side::Attacker][striker][target] *= boost.offence[striker][target] * allowance;
    rates[Side::Defender][striker][target] /= boost.guard[striker][target] * allowance;
  });
  return rates;
}

BoostGauge::BoostGauge(const SideSkills& unjoined, std::span<const Guard> enemy_guards)
    : enemy_guards_(enemy_guards), guard_(mean_guard(unjoined, LineSet::all(), LineSet::all())) {
  for (std::size_t i = 0; i < kProbes.size(); ++i) offences_[i] = mean_offence(unjoined, kProbes[i][0], kProbes[i][1]);
}

Boost BoostGauge::boost_of(const SideSkills& joined) const {
  const Boost none = FlatBoost{}.spread();
  Boost boost = none;
  for (std::size_t i = 0; i < kProbes.size(); ++i) {
    const Offence offence = mean_offence(joined, kProbes[i][0], kProbes[i][1]);
    for (const Guard& enemy_guard : enemy_guards_) {
      const ByPair<double> with = kill_rates(none.offence, offence, enemy_guard);
      const ByPair<double> without = kill_rates(none.offence, offences_[i], enemy_guard);
      for_each_pair([&](TroopClass striker, TroopClass target) {
        raise_to_ratio(boost.offence[striker][target], with[striker][target], without[striker][target]);
      });
    }
  }
  const Guard guard = mean_guard(joined, LineSet::all(), LineSet::all());
  for_each_pair([&](TroopClass striker, TroopClass target) {
    for (const auto hits : {&HitFactors::normal, &HitFactors::extra}) {
      raise_to_ratio(boost.guard[striker][target], guard_[striker][target].*hits, guard[striker][target].*hits);
    }
  });
  return boost;
}

}  // namespace shardwise
