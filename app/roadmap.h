#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/answer.h"
#include "app/sources.h"
#include "benchmark/plan_options.h"
#include "report/alliance.h"
#include "report/briefing.h"

namespace shardwise::app {

inline constexpr std::string_view kAccountFileName = "account.json";

struct RoadmapRequest {
  Overrides overrides;
  PlanOptions plan;
  Depth depth = Depth::Full;
  std::string earlier_account;  // the account.json of the last run, if there is one
};

struct PlannedAccount {
  Briefing briefing;
  std::string account_text;  // without the what-ifs
};

// The main job. Its files are roadmap.html, roadmap.md and account.json.
Answer roadmap(const Source& source, const RoadmapRequest& request, Context& context);

// The same in its parts. `imported` is the source's account, without the request's overrides.
PlannedAccount plan_account(const Source& source, Import imported, const RoadmapRequest& request, Context& context);
std::vector<OutputFile> files_of(const PlannedAccount& planned);
Answer answer_of(const PlannedAccount& planned);

// Differs between two imports when a report of them would.
std::string digest_of(Import imported);

// One table of several accounts' roadmaps, as roadmap.html and roadmap.md. Throws InputError when none has one.
Answer alliance_table(const std::vector<Member>& members);
Member member_of(std::string name, std::string folder, PlannedAccount planned);
// Where a source's own report lies beside the table. It depends on that source alone, so it never changes hands.
std::string member_folder(const Source& source);

}  // namespace shardwise::app
