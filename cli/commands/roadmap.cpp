#include <fmt/core.h>

#include <map>

#include "cli/files.h"
#include "cli/roadmap_options.h"
#include "support/input_error.h"
#include "support/parallel.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxSources = 1000;

// Members often send files of the same name, so those are told apart by the folder that they lie in.
void tell_apart(std::vector<Member>& members, const std::vector<std::string>& paths) {
  std::map<std::string, int> uses;
  for (const Member& member : members) ++uses[member.name];
  for (std::size_t i = 0; i < members.size(); ++i) {
    if (uses[members[i].name] == 1) continue;
    members[i].name = fmt::format("{}/{}", title_of(fs::path(paths[i]) / ".."), members[i].name);
  }
}

class RoadmapCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.texts("SOURCE", sources_, "A folder of screenshots or an account file; several make an alliance's table",
                  Options::Need::Required);
    options_.declare(options);
    options.flag("--full", full_, "With several sources, give each the full report instead of the short one");
  }

  int run(const Invocation& invocation) override {
    if (sources_.size() > kMaxSources) throw UsageError(fmt::format("more than the limit of {} sources", kMaxSources));
    if (sources_.size() > 1) {
      options_.deliver(app::alliance_table(plan_members(invocation.context)), {}, invocation);
      return 0;
    }
    const Source source = open_source(sources_[0]);
    options_.deliver(app::roadmap(source, options_.request(options_.out, Depth::Full), invocation.context), sources_[0],
                     invocation);
    return 0;
  }

 private:
  std::vector<Member> plan_members(app::Context& whole) const {
    std::vector<Member> members(sources_.size());
    std::vector<std::vector<std::string>> warnings(sources_.size());
    whole.progress.begin("planning", std::ssize(sources_));
    parallel_for(members.size(), [&](std::size_t i) {
      whole.progress.throw_if_stopped();
      Progress unseen;
      app::Context context(unseen);
      context.taught = whole.taught;
      members[i] = plan_member(sources_[i], context);
      warnings[i] = std::move(context.warnings);
      whole.progress.advance();
    });
    tell_apart(members, sources_);
    for (std::size_t i = 0; i < members.size(); ++i) {
      for (const std::string& warning : warnings[i]) whole.warnings.push_back(members[i].name + ": " + warning);
      if (!members[i].error.empty()) whole.warnings.push_back(members[i].error);
    }
    return members;
  }

  Member plan_member(const fs::path& path, app::Context& context) const {
    try {
      const Source source = open_source(path);
      const std::string own = app::member_folder(source);
      const fs::path folder = fs::path(options_.out) / own;
      app::PlannedAccount planned =
          app::plan_account(source, app::load_account(source, {}, context),
                            options_.request(folder, full_ ? Depth::Full : Depth::Advice), context);
      planned.briefing.in_alliance = true;
      save_report(folder, app::files_of(planned), path);
      return app::member_of(source.title, own, std::move(planned));
    } catch (const InputError& error) {
      return {.name = title_of(path), .error = error.what()};
    }
  }

  std::vector<std::string> sources_;
  RoadmapOptions options_;
  bool full_ = false;
};

const Registered<RoadmapCommand> kRoadmap({"roadmap", CommandGroup::Advice, "Plan the best use of your shards",
                                           "roadmap screenshots --shards 600 --out report"});

}  // namespace
}  // namespace shardwise
