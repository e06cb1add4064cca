#pragma once

#include <optional>

#include "ingest/ledger.h"
#include "ingest/report_peel.h"

namespace shardwise {

// Peels every report and picks the one to take the vector from, telling the ledger what became of the others. Throws
// InputError when what was typed about a report leaves a negative remainder.
std::optional<PeeledReport> choose_report(const Reports& gathered, const ReportCorrections& typed,
                                          const Account& account, const Panel& floor, Ledger& ledger);

// The mean of the figures of the vector that the report gives.
Percent mean_bonus(const PeeledReport& report);

}  // namespace shardwise
