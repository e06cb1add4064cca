#pragma once

#include <span>

#include "ingest/claims/ledger.h"
#include "ingest/reports/reports.h"

namespace shardwise {

// Gives the account its bonuses and gear: from the best report, else from Bonus Overview. The account holds its roster
// and corrections already.
void find_vector(std::span<const Shot> shots, const Reports& gathered, const ReportCorrections& typed, Import& result,
                 Ledger& ledger);

}  // namespace shardwise
