#pragma once

#include <optional>

#include "ingest/claims/ledger.h"
#include "ingest/reports/report_peel.h"

namespace shardwise {

// Peels every report and picks the one to take the vector from, telling the ledger what became of the others. Throws
// InputError when what was typed about a report leaves a negative remainder.
std::optional<PeeledReport> choose_report(const Reports& gathered, const ReportCorrections& typed,
                                          const Account& account, const Panel& floor, Ledger& ledger);

// The verdicts on the files of a report: of the one that gave the vector, and of any other.
void credit(const PeeledReport& chosen, Ledger& ledger);
void remark_on(const Report& report, Ledger& ledger, FileUse use, const std::string& text);

}  // namespace shardwise
