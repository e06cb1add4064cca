#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "cli/roadmap_job.h"
#include "report/alliance.h"
#include "report/roadmap/results_json.h"
#include "support/files.h"
#include "support/input_error.h"
#include "support/parallel.h"
#include "support/text.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxSources = 1000;

// A folder name that needs no escaping in a link.
std::string plain_name(std::string name) {
  constexpr std::size_t kLongest = 40;
  name = folded(name.substr(0, kLongest));
  std::erase_if(name, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  return name.empty() ? "account" : name;
}

// Members often send files of the same name, so those are told apart by the folder that they lie in.
std::vector<Member> name_members(const std::vector<std::string>& sources) {
  std::multiset<std::string> names;
  for (const std::string& source : sources) names.insert(name_of_source(source));
  std::vector<Member> members;
  std::multiset<std::string> folders;
  for (const std::string& source : sources) {
    std::string name = name_of_source(source);
    if (names.count(name) > 1) name = fmt::format("{}/{}", name_of_source(fs::path(source) / ".."), name);
    const std::size_t turn = folders.count(*folders.insert(plain_name(name)));
    members.push_back({name, fmt::format("members/{}{}", plain_name(name), turn > 1 ? fmt::format("-{}", turn) : "")});
  }
  return members;
}

class RoadmapCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.texts("SOURCE", sources_, "A folder of screenshots or an account file; several make an alliance's table",
                  Options::Need::Required);
    job_.declare(options);
    options.flag("--full", full_, "With several sources, give each the full report instead of the short one");
  }

  int run(const Invocation& invocation) override {
    if (sources_.size() > 1) return run_alliance(invocation.json);
    job_.run(sources_[0], load_source(sources_[0]), invocation.json);
    return 0;
  }

 private:
  int run_alliance(bool json) const {
    if (sources_.size() > kMaxSources) throw UsageError(fmt::format("more than the limit of {} sources", kMaxSources));
    const fs::path out = job_.out;
    std::vector<Member> members = name_members(sources_);
    parallel_for(members.size(), [&](std::size_t i) { plan_member(sources_[i], members[i]); });

    for (const Member& member : members) {
      if (!member.roadmap) fmt::print(stderr, "{}\n", member.error);
    }
    if (std::ranges::none_of(members, [](const Member& member) { return member.roadmap.has_value(); })) {
      throw InputError("none of the sources gave a roadmap");
    }
    write_files({{out / "roadmap.html", alliance_html(members)}, {out / "roadmap.md", alliance_markdown(members)}});
    if (json) {
      fmt::print("{}", Json::object({{"accounts", Json::array(members, member_json)}}).pretty());
    } else {
      fmt::print("{}\nOpen {} for the table and each report.\n", alliance_summary(members),
                 printable((out / "roadmap.html").string()));
    }
    return 0;
  }

  void plan_member(const fs::path& source, Member& member) const {
    try {
      Briefing briefing = job_.write(source, load_source(source), fs::path(job_.out) / member.folder,
                                     full_ ? Depth::Full : Depth::Brief);
      member.assumptions = briefing.checklist.assumed.size();
      member.roadmap = std::move(briefing.roadmap);
    } catch (const InputError& error) {
      member.error = error.what();
    }
  }

  static Json member_json(const Member& member) {
    Json row = member.roadmap ? to_json(*member.roadmap).set("folder", member.folder)
                              : Json::object({{"error", member.error}});
    return row.set("name", member.name);
  }

  std::vector<std::string> sources_;
  RoadmapJob job_;
  bool full_ = false;
};

const Registered<RoadmapCommand> kRoadmap({"roadmap", CommandGroup::Advice, "Plan the best use of your shards",
                                           "roadmap screenshots --shards 600 --out report"});

}  // namespace
}  // namespace shardwise
