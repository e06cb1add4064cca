#pragma once

#include <optional>
#include <string>
#include <vector>

#include "account/changes.h"
#include "benchmark/roadmap.h"
#include "game/io/json_output.h"
#include "ingest/checklist.h"
#include "ingest/import.h"

namespace shardwise {

// What `import` found.
struct ImportSummary {
  std::string folder;
  std::string account_file;
  Import imported;
  Checklist checklist;
  std::optional<std::vector<Change>> changes;  // since the last run, if there was one
};

// The checklist in the order of what the roadmap's doubts found.
Checklist checklist_for(const Account& account, const Roadmap& roadmap);

Json import_json(const ImportSummary& summary);
std::string import_text(const ImportSummary& summary);

}  // namespace shardwise
