#include "search/bear/stock.h"

#include <algorithm>
#include <cmath>

#include "search/troop_splits.h"

namespace shardwise {
namespace {

constexpr std::int64_t kLotsPerMarch = 100;

}  // namespace

BearTroops::BearTroops(Troops march, const ByClass<std::optional<Troops>>& owned, int marches) {
  // The spare lots are for rounding.
  const Troops plenty{(march.value + kLotsPerMarch) * marches};
  for (const TroopClass line : kEvery<TroopClass>) owned_[line] = std::min(owned[line].value_or(plenty), plenty);
  march_ = std::min(march, total_of(owned_));
  lots_per_march_ = static_cast<int>(std::min(march_.value, kLotsPerMarch));
  stock_.troops_per_lot = static_cast<double>(march_.value) / lots_per_march_;
  const auto largest_lot = static_cast<std::int64_t>(std::ceil(stock_.troops_per_lot));
  for (const TroopClass line : kEvery<TroopClass>)
    stock_.lots[line] = static_cast<int>(owned_[line].value / largest_lot);
}

int BearTroops::lots_in(Troops troops) const {
  return static_cast<int>(std::min(troops, march_).value * lots_per_march_ / march_.value);
}

std::vector<ByClass<Troops>> BearTroops::troops_of(const Division& division, Troops joining_limit) const {
  std::vector<ByClass<Troops>> marches;
  ByClass<Troops> left = owned_;
  for (const DividedMarch& divided : division.marches) {
    ByClass<Troops>& troops = marches.emplace_back();
    std::int64_t lots_so_far = 0;
    for (const TroopClass line : kEvery<TroopClass>) {
      lots_so_far += divided.lots[line];
      troops[line] = Troops{lots_so_far * march_.value / lots_per_march_} - total_of(troops);
      left[line] -= troops[line];
    }
  }
  for (ByClass<Troops>& troops : marches) {
    const Troops capacity = &troops == &marches.front() ? march_ : std::min(march_, joining_limit);
    for (const TroopClass line : {TroopClass::Archer, TroopClass::Cavalry, TroopClass::Infantry}) {
      const Troops added = std::min(left[line], capacity - total_of(troops));
      troops[line] += added;
      left[line] -= added;
    }
  }
  return marches;
}

Division BearTroops::best_alone(const HunterRates& rates) const {
  return divide_marches({.stock = stock_, .own_rally = rates, .own_capacity = lots_per_march_});
}

// A class whose best share is more than there is takes all there is, and the others share the rest.
double BearTroops::most_alone(const ByClass<double>& rates) const {
  const ByClass<double> owned = counts_of(owned_);
  ByClass<double> open_rates = rates;
  ByClass<double> troops;
  auto room = static_cast<double>(march_.value);
  while (total_of(open_rates) > 0) {
    const ByClass<double> shares = best_bear_shares(open_rates);
    const auto scarce =
        std::ranges::find_if(kEvery<TroopClass>, [&](TroopClass line) { return shares[line] * room > owned[line]; });
    if (scarce == kEvery<TroopClass>.end()) {
      for (const TroopClass line : kEvery<TroopClass>) troops[line] += shares[line] * room;
      break;
    }
    troops[*scarce] = owned[*scarce];
    room -= owned[*scarce];
    open_rates[*scarce] = 0;
  }
  return bear_points(rates, troops);
}

}  // namespace shardwise
