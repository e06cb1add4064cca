#pragma once

#include "search/lineups/space.h"
#include "support/progress.h"

namespace shardwise {

// Leaders and joiners, at their best split on the coarse grid.
struct ShortlistEntry {
  std::size_t trio = 0;  // places in the space
  std::size_t joiner_set = 0;
  double margin = 0;  // the player's, in steady expected mode against the worst enemy
};

struct ShortlistQuota {
  std::size_t in_all = 1;
  std::size_t per_trio = 1;  // so that one trio's variations do not crowd out the rest
};

struct Shortlisted {
  std::vector<ShortlistEntry> best;  // best first; never empty, even after an interruption
  std::int64_t fights = 0;
};

// The best of the whole space by branch and bound. It assumes that joiners together boost a trio's kill rates by no
// more than the product of their own boosts, and that higher rates do not lower a margin, each within an allowance.
Shortlisted shortlist(const SearchRequest& request, const LineupSpace& space, ShortlistQuota quota, Progress& progress);

}  // namespace shardwise
