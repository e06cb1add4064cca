#include "cli/roadmap_options.h"

#include <fmt/core.h>

#include "cli/files.h"
#include "support/text.h"

namespace shardwise {

namespace fs = std::filesystem;

void RoadmapOptions::declare(Options& options) {
  options.text("-o,--out", out, "The folder for roadmap.html, roadmap.md and account.json (default: " + out + ")");
  planning.declare(options);
}

app::RoadmapRequest RoadmapOptions::request(const fs::path& folder, Depth depth) const {
  const fs::path account = folder / app::kAccountFileName;
  return {planning.overrides, planning.plan, depth, is_input(account) ? "" : text_if_present(account)};
}

void RoadmapOptions::deliver(const app::Answer& answer, const fs::path& source, const Invocation& invocation) const {
  save_report(out, answer.files, source);
  invocation.print(answer);
  if (!invocation.json)
    fmt::print("Open {} for the whole report.\n", printable((fs::path(out) / "roadmap.html").string()));
}

void save_report(const fs::path& folder, std::vector<app::OutputFile> files, const fs::path& source) {
  std::erase_if(files, [&](const app::OutputFile& file) {
    return file.name == app::kAccountFileName && is_input(folder / file.name);
  });
  save(folder, files, source);
}

}  // namespace shardwise
