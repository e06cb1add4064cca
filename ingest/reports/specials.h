#pragma once

#include <span>
#include <vector>

#include "ingest/capture.h"
#include "ingest/corrections.h"
#include "peel/layers.h"

namespace shardwise {

// The special bonuses on the left side of a report, from its popup and from corrections.
struct Specials {
  BuffSizes own;
  BuffSizes penalties;
  std::optional<StatBonuses> widget_skills;  // absent when they must be worked out from the leaders and the role
  std::optional<AssumptionReason> gap;       // why the list may be incomplete
  std::vector<AuditValue> audit;
};

Specials specials_of(std::span<const Shot> popups, const ReportCorrections& typed);

// Every city and pet buff at its largest: the player's own, or the enemy's penalties.
BuffSizes largest_buffs(bool against_enemy);

}  // namespace shardwise
