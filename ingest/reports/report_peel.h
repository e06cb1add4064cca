#pragma once

#include <vector>

#include "ingest/reports/displayed.h"

namespace shardwise {

// One report taken down to the vector, with all that had to be assumed on the way.
struct PeeledReport {
  Report report;
  DisplayedPanel displayed;
  Layers layers;
  Peeled peeled;
  std::vector<Assumption> assumptions;
  std::vector<ReportValue> values;
  bool no_owned_hero_fits = false;
};

// `account` holds the roster, its gaps filled in. An assumed leader leaves the vector at `floor` or above.
PeeledReport peel_report(const Report& report, const ReportCorrections& typed, const Account& account,
                         const Panel& floor);

}  // namespace shardwise
