#pragma once

#include <optional>

#include "ingest/merge_log.h"
#include "ingest/reports/report_peel.h"

namespace shardwise {

// Peels every report and picks the one to take the vector from, noting what became of the others. Throws
// InputError when what was typed about a report leaves a negative remainder.
std::optional<PeeledReport> choose_report(const Reports& gathered, const ReportCorrections& typed,
                                          const Account& account, const Panel& floor, MergeLog& log);

// The verdicts on the files of the report that gave the vector.
void credit(const PeeledReport& chosen, MergeLog& log);

}  // namespace shardwise
