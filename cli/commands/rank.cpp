#include <fmt/core.h>

#include "account/notation.h"
#include "app/rank.h"
#include "cli/files.h"
#include "cli/planning_options.h"

namespace shardwise {
namespace {

class Rank final : public Command {
 public:
  void declare(Options& options) override {
    options.text("SOURCE", source_, "A folder of screenshots or an account file");
    options.count("--generation", generation_, 1, newest_generation(),
                  "Without SOURCE, the tier list of this generation; with it, your account in that generation");
    options.custom(
        "--stars", "STARS", "Every hero's stars in the tier list (default 5)",
        [this](const std::string& text) { stars_ = parse_stars(text); }, Options::Need::Optional,
        Options::Repeat::Once);
    planning_.declare_strength(options);
  }

  int run(const Invocation& invocation) override {
    if (source_.empty() && !generation_) throw UsageError("give a SOURCE, or --generation N for a tier list");
    if (!source_.empty() && stars_)
      throw UsageError("--stars is for a tier list; for one hero, use --set petra.stars=4");
    app::RankRequest request{planning_.overrides, planning_.plan};
    if (source_.empty()) {
      invocation.print(
          app::tier_list(static_cast<int>(*generation_), stars_.value_or(StarStep{StarStep::kMax}), request));
      return 0;
    }
    if (generation_) request.overrides.what_ifs.push_back(fmt::format("generation={}", *generation_));
    invocation.print(app::rank(open_source(source_), request, invocation.context));
    return 0;
  }

 private:
  std::string source_;
  std::optional<std::int64_t> generation_;
  std::optional<StarStep> stars_;
  PlanningOptions planning_;
};

const Registered<Rank> kRank({"rank", CommandGroup::Advice, "Rank your heroes and show the best lineups",
                              "rank account.json --set petra.stars=4"});

}  // namespace
}  // namespace shardwise
