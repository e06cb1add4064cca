#pragma once

#include <optional>
#include <string>
#include <vector>

#include "account/changes.h"
#include "benchmark/roadmap.h"
#include "ingest/checklist.h"
#include "ingest/import.h"
#include "support/json_output.h"

namespace shardwise {

// What became of a source, for `import` and for the roadmap's report.
struct Findings {
  Import source;
  Checklist checklist;
  std::optional<std::vector<Change>> changes;  // since the last run, if there was one
};

// The checklist in the order of what the roadmap's doubts found.
Checklist checklist_for(const Account& account, const Roadmap& roadmap);

// For a program, and with the wording that templates need.
Json findings_json(const Findings& findings);
Json findings_view(const Findings& findings);
Json value_json(const AuditValue& value);
Json assumption_view(const ChecklistItem& item);

// Empty when no screenshot would settle anything.
std::string next_screenshot_text(const Checklist& checklist);

// What `import` prints.
std::string import_summary(const Findings& findings);

}  // namespace shardwise
