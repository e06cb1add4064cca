#pragma once

#include <filesystem>
#include <string>

#include "cli/planning_options.h"
#include "report/briefing.h"
#include "support/json_output.h"

namespace shardwise {

// What a report calls a source: the name of the folder or file, never the path to it.
std::string name_of_source(const std::filesystem::path& source_path);

// The main job, from an imported account to the written report. `roadmap` and `watch` share it.
struct RoadmapJob {
  PlanningOptions planning;
  std::string out = "shardwise-report";

  void declare(Options& options);

  // Plans, and writes roadmap.html, roadmap.md and account.json to `folder`. `source` is without the what-ifs.
  Briefing write(const std::filesystem::path& source_path, Import source, const std::filesystem::path& folder,
                 Depth depth) const;
  // Writes the full report to `out` and prints its summary.
  void run(const std::filesystem::path& source_path, Import source, bool json) const;
};

Json to_json(const Briefing& briefing);

}  // namespace shardwise
