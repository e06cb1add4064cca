#pragma once

#include "search/request.h"

namespace shardwise {

inline constexpr int kCoarseStepPercent = 10;

// Joiners whose first skills are one and the same to the engine. The first stands for all.
using JoinerKind = std::vector<Joiner>;
// Places in the list of kinds, in ascending order.
using JoinerSet = FixedList<std::uint8_t, kCountedJoiners>;

// Every lineup that a request allows.
struct LineupSpace {
  // Throws InputError when the pinned heroes cannot lead together.
  explicit LineupSpace(const SearchRequest& request);

  std::vector<std::vector<HeroId>> trios;  // any slot may be empty
  std::vector<JoinerKind> kinds;
  std::vector<JoinerSet> joiner_sets;  // four with repeats, or the one empty set if nobody joins

  std::vector<Joiner> joiners_of(const JoinerSet& set) const;
  // Of a joiner who stands for a kind.
  std::size_t kind_of(const Joiner& joiner) const;
  // By kind, so that one set of joiners is written in one way.
  void put_in_order(std::vector<Joiner>& joiners) const;
};

}  // namespace shardwise
