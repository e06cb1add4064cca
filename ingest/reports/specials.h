#pragma once

#include <optional>
#include <vector>

#include "ingest/import.h"
#include "ingest/reports/reports.h"
#include "peel/layers.h"

namespace shardwise {

// The special bonuses on one side of a report, from its popup and from corrections.
struct Specials {
  BuffSizes own;
  BuffSizes penalties;
  std::optional<StatBonuses> widget_skills;  // absent when they must be worked out from the leaders and the role
  std::optional<AssumptionReason> gap;       // why the list may be incomplete
  std::vector<ReportValue> values;
};

Specials specials_of(const Report& report, ocr::Column column, const ReportCorrections& typed = {});

}  // namespace shardwise
