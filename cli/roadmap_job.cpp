#include "cli/roadmap_job.h"

#include <fmt/core.h>

#include "account/account_file.h"
#include "account/overwrite.h"
#include "report/roadmap/results_json.h"
#include "support/files.h"
#include "support/text.h"

namespace shardwise {

namespace fs = std::filesystem;

std::string name_of_source(const fs::path& source_path) {
  fs::path path = fs::absolute(source_path).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  std::error_code absent;
  return is_directory(path, absent) ? path.filename() : path.stem();
}

void RoadmapJob::declare(Options& options) {
  options.text("-o,--out", out, "The folder for roadmap.html, roadmap.md and account.json (default: " + out + ")");
  planning.declare(options);
}

Briefing RoadmapJob::write(const fs::path& source_path, Import source, const fs::path& folder, Depth depth) const {
  planning.what_ifs.apply_to(source);
  Briefing briefing;
  briefing.source = std::move(source);
  briefing.name = name_of_source(source_path);
  const Account& account = briefing.source.account;

  // An account file that is planned from is the user's own, and stays as it is.
  const fs::path account_path = folder / "account.json";
  std::error_code absent;
  const bool writes_account = !equivalent(source_path, account_path, absent);
  if (writes_account) {
    protect_account_file(account, account_path);
    if (const auto earlier = earlier_account(account_path)) briefing.changes = changes_between(*earlier, account);
  }

  briefing.roadmap = make_roadmap(account, planning.plan, depth);
  briefing.checklist = checklist_for(account, briefing.roadmap);

  const std::string html = roadmap_html(briefing);
  const std::string markdown = roadmap_markdown(briefing);
  const std::string account_text = account_json(account).pretty();
  std::vector<FileToWrite> files{{folder / "roadmap.html", html}, {folder / "roadmap.md", markdown}};
  if (writes_account) files.push_back({account_path, account_text});
  write_files(files);
  return briefing;
}

void RoadmapJob::run(const fs::path& source_path, Import source, bool json) const {
  const Briefing briefing = write(source_path, std::move(source), out, Depth::Full);
  if (json) {
    fmt::print("{}", to_json(briefing).pretty());
  } else {
    fmt::print("{}\nOpen {} for the whole report.\n", roadmap_summary(briefing),
               printable((fs::path(out) / "roadmap.html").string()));
  }
}

Json to_json(const Briefing& briefing) {
  return to_json(briefing.roadmap).set("name", briefing.name).set("findings", findings_json(briefing));
}

}  // namespace shardwise
