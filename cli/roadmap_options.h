#pragma once

#include <filesystem>
#include <string>

#include "app/roadmap.h"
#include "cli/planning_options.h"

namespace shardwise {

// What `roadmap` and `watch` share.
struct RoadmapOptions {
  PlanningOptions planning;
  std::string out = "shardwise-report";

  void declare(Options& options);

  // For a report that goes to this folder.
  app::RoadmapRequest request(const std::filesystem::path& folder, Depth depth) const;

  // Saves the answer to `out`, and prints it.
  void deliver(const app::Answer& answer, const std::filesystem::path& source, const Invocation& invocation) const;
};

// An account file that is planned from is the user's own, and stays as it is.
void save_report(const std::filesystem::path& folder, std::vector<app::OutputFile> files,
                 const std::filesystem::path& source);

}  // namespace shardwise
