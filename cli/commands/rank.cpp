#include <fmt/core.h>

#include "account/notation.h"
#include "account/settings.h"
#include "cli/files.h"
#include "cli/planning_options.h"
#include "report/ranking_text.h"
#include "report/roadmap/results_json.h"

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
    const Ranking ranking = rank_heroes(account(invocation.context), planning_.plan);
    if (invocation.json) {
      fmt::print("{}", to_json(ranking).pretty());
      return 0;
    }
    if (source_.empty())
      fmt::print("Tier list of generation {}, on a typical account with equal stars and widgets\n", *generation_);
    fmt::print("{}", ranking_text(ranking));
    return 0;
  }

 private:
  Account account(app::Context& context) {
    if (source_.empty()) {
      Import typical{.account =
                         typical_account(static_cast<int>(*generation_), stars_.value_or(StarStep{StarStep::kMax}))};
      app::apply_facts(planning_.overrides, typical);
      app::apply_what_ifs(planning_.overrides, typical);
      return typical.account;
    }
    if (generation_) planning_.overrides.what_ifs.push_back(fmt::format("generation={}", *generation_));
    return app::load_account(open_source(source_), planning_.overrides, context).account;
  }

  std::string source_;
  std::optional<std::int64_t> generation_;
  std::optional<StarStep> stars_;
  PlanningOptions planning_;
};

const Registered<Rank> kRank({"rank", CommandGroup::Advice, "Rank your heroes and show the best lineups",
                              "rank account.json --set petra.stars=4"});

}  // namespace
}  // namespace shardwise
