#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ingest/merge_log.h"
#include "ingest/reports/reports.h"

namespace shardwise {

// What is left of a folder once everything that cannot be the player's is set aside.
struct OwnScreens {
  std::vector<CapturedScreen> screens;
  Reports reports;
  std::optional<GroupChoice> choice;  // when nothing says which group is the player's; the rest is then empty
};

// `known` holds what was typed or saved before, which may tell whose pictures are whose.
OwnScreens own_screens(std::span<const Capture> captures, const Corrections& corrections, const Account& known,
                       MergeLog& log);

}  // namespace shardwise
