#pragma once

#include <string>
#include <vector>

#include "account/account.h"

namespace shardwise {

// A value that differs between two runs, in words: "Zoe's stars", "4 stars", "4 stars + 2".
struct Change {
  std::string key;
  std::string label;
  std::string before;  // "not seen" for a new hero; an assumed value ends in "(assumed)"
  std::string after;
};

// Values that changed, appeared, went, or stopped being assumed. Defaults that merely follow them are left out.
std::vector<Change> changes_between(const Account& before, const Account& after);

}  // namespace shardwise
