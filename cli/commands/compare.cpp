#include <algorithm>

#include "app/upgrades.h"
#include "cli/files.h"
#include "cli/planning_options.h"

namespace shardwise {
namespace {

class Compare final : public Command {
 public:
  void declare(Options& options) override {
    options.texts("SOURCE", sources_, "Two accounts, or one to compare under two sets of what-ifs",
                  Options::Need::Required);
    options.texts("--first", what_ifs_[0], "A what-if for the first build, as in petra.stars=4");
    options.texts("--second", what_ifs_[1], "A what-if for the second build");
    planning_.declare_strength(options);
  }

  int run(const Invocation& invocation) override {
    if (sources_.size() > 2) throw UsageError("give one SOURCE or two");
    if (sources_.size() == 1 && what_ifs_[0].empty() && what_ifs_[1].empty()) {
      throw UsageError("give a second SOURCE, or a what-if with --first or --second");
    }
    std::array<app::Overrides, 2> overrides{planning_.overrides, planning_.overrides};
    for (std::size_t i = 0; i < overrides.size(); ++i) overrides[i].what_ifs.append_range(what_ifs_[i]);
    invocation.print(app::compare({open_source(sources_.front()), open_source(sources_.back())}, overrides,
                                  planning_.plan, invocation.context));
    return 0;
  }

 private:
  std::vector<std::string> sources_;
  std::array<std::vector<std::string>, 2> what_ifs_;
  PlanningOptions planning_;
};

const Registered<Compare> kCompare({"compare", CommandGroup::Advice, "Set two accounts, or two choices, side by side",
                                    "compare account.json --first petra.stars=4 --second zoe.stars=5"});

}  // namespace
}  // namespace shardwise
