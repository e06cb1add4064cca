#pragma once

#include <optional>
#include <string>
#include <vector>

#include "account/changes.h"
#include "benchmark/roadmap.h"
#include "ingest/checklist.h"
#include "report/import/remark_words.h"
#include "report/words.h"

namespace shardwise {

// What became of a source, for `import` and for the roadmap's report.
struct Findings {
  Import source;
  Checklist checklist;
  std::optional<std::vector<Change>> changes;  // since the last run, if there was one
};

// The checklist in the order of what the roadmap's doubts found.
Checklist checklist_for(const Account& account, const Roadmap& roadmap);

// For the player's own programs, so it names every file.
Json findings_json(const Findings& findings);
// The conflicts, changes and assumptions, with the wording that templates need.
Json findings_view(const Findings& findings, Audience audience);
// Each assumption as a question.
std::vector<Question> checklist_questions(const Checklist& checklist);

// What `import` prints.
std::string import_summary(const Findings& findings);

}  // namespace shardwise
