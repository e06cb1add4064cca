#include "engine/batch/side_means.h"

#include <algorithm>
#include <utility>

#include "game/bear.h"

namespace shardwise {
namespace {

ByClass<double> hits_on_the_bear(const SideSkills& skills, LineSet own) {
  constexpr TroopClass kBear = Bear::kClass;
  const Cycle cycle = cycle_of(skills);
  const int rounds = bear().rounds;
  ByClass<double> hits;
  for (int round = 1; round <= std::min(rounds, cycle.phases()); ++round) {
    const int like_rounds = round <= cycle.lead_in ? 1 : 1 + (rounds - round) / cycle.length;
    const Offence offence = mean_offence(skills, own, LineSet::only(kBear), round);
    for (const TroopClass line : kEvery<TroopClass>) {
      hits[line] += like_rounds * (offence[line][kBear].normal + offence[line][kBear].extra);
    }
  }
  return hits;
}

}  // namespace

// Two threads may both add a value. They are equal, so either will do.
template <class T>
template <class WorkOut>
const T& SideMeans::Memo<T>::at(LineSet own, LineSet enemy, WorkOut work_out) {
  std::atomic<const Entry*>& newest = newest_[own.bits];
  const Entry* first = newest.load(std::memory_order_acquire);
  for (const Entry* entry = first; entry != nullptr; entry = entry->older) {
    if (entry->enemy == enemy) return entry->value;
  }
  auto* const added = new Entry{enemy, work_out(), first};
  while (!newest.compare_exchange_weak(added->older, added, std::memory_order_acq_rel)) {
  }
  return added->value;
}

SideMeans::SideMeans(Fighter fighter, const Rules& rules)
    : fighter_(std::move(fighter)),
      rules_(rules),
      army_(muster(fighter_.squads, rules_)),
      curses_(curses_its_targets(compile())) {}

SideMeans::Halves SideMeans::in(LineSet own, LineSet enemy) const {
  const LineSet cursed = curses_ ? enemy : LineSet::all();
  return {offences_.at(own, enemy, [&] { return mean_offence(compile(), own, enemy); }),
          guards_.at(own, cursed, [&] { return mean_guard(compile(), own, cursed); })};
}

const ByClass<double>& SideMeans::bear_hits(LineSet own) const {
  return bear_hits_.at(own, {}, [&] { return hits_on_the_bear(compile(), own); });
}

}  // namespace shardwise
