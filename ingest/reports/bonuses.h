#pragma once

#include <span>

#include "ingest/claims/claims.h"
#include "ingest/reports/reports.h"

namespace shardwise {

// Gives the account its bonuses and gear: from the best report, else from Bonus Overview. The account holds its roster
// and corrections already.
void find_vector(std::span<const CapturedScreen> screens, const Reports& gathered, const ReportCorrections& typed,
                 Import& result, Claims& claims);

}  // namespace shardwise
