#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "ingest/ownership/clues.h"

// Sorts sets of screens into groups that can each be one account.
namespace shardwise {

struct AccountGroup {
  std::vector<std::size_t> members;  // places among the sets that were sorted
  Clues sum;
};

struct Grouping {
  std::vector<AccountGroup> groups;  // none when all the sets can be one account
  std::vector<std::size_t> others;   // in no group
  Mismatch reason = Mismatch::EachAhead;
};

// By their hero cards. Every other set goes to the group that it is closest to, and to none when that is unclear.
Grouping group_by_roster(std::span<const Clues> sets);
// By whatever else they disagree on. A set that disagrees with nothing is in no group.
Grouping group_by_army(std::span<const Clues> sets);

}  // namespace shardwise
