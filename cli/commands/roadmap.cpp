#include <fmt/core.h>

#include "benchmark/results_json.h"
#include "cli/planning_options.h"

namespace shardwise {
namespace {

class RoadmapCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.text("SOURCE", source_, "A folder of screenshots or an account file", Options::Need::Required);
    planning_.declare(options);
  }

  int run(const Invocation& invocation) override {
    const Roadmap roadmap = make_roadmap(load_source(source_, planning_.what_ifs).account, planning_.plan);
    if (invocation.json) {
      fmt::print("{}", to_json(roadmap).pretty());
      return 0;
    }
    for (const Step& step : roadmap.plan.steps) fmt::print("{}\n", step.reason);
    fmt::print("{}\n{}\n", roadmap.plan.stop_reason, roadmap.plan.proof.text);
    return 0;
  }

 private:
  std::string source_;
  PlanningOptions planning_;
};

const Registered<RoadmapCommand> kRoadmap({"roadmap", CommandGroup::Advice, "Plan the best use of your shards",
                                           "roadmap screenshots --shards 600"});

}  // namespace
}  // namespace shardwise
