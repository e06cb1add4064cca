#include <fmt/core.h>

#include "app/battles.h"
#include "cli/battle_options.h"
#include "cli/files.h"
#include "cli/rules_options.h"

namespace shardwise {
namespace {

constexpr std::int64_t kMaxValidationTrials = 100'000;

class Validate final : public Command {
 public:
  void declare(Options& options) override {
    options.text(
        "FILE", file_,
        "Battles with what the game reported, one a line (docs/battles.md); or a folder of reports' screenshots",
        Options::Need::Required);
    options.count("--trials", trials_, 1, kMaxValidationTrials,
                  fmt::format("Fights for a report with luck and no seed (default {})", kValidationTrials));
    options.count("--seed", seed_, 0, kMaxSeed, fmt::format("The seed of those fights (default {})", kDefaultSeed));
    declare_typed_values(options, request_.input.typed, true);
    options.text("--save", saved_, "Write the reports to this file as records, to keep or to share");
    declare_rules(options, request_.rules);
  }

  int run(const Invocation& invocation) override {
    request_.input.source = open_source(file_);
    const app::TypedFight& typed = request_.input.typed;
    if (!app::holds_pictures(request_.input.source) && !(typed.own.empty() && typed.enemy.empty())) {
      throw UsageError("--own and --enemy are for screenshots; a record says all itself");
    }
    request_.trials = trials_.value_or(kValidationTrials);
    request_.seed = seed_.value_or(kDefaultSeed);
    const app::Answer answer = app::validate(request_, invocation.context);
    invocation.print(answer);
    save_if_asked(saved_, answer.files, 0);
    return 0;
  }

 private:
  std::string file_;
  std::optional<std::int64_t> trials_;
  std::optional<std::int64_t> seed_;
  std::string saved_;
  app::ValidateRequest request_;
};

const Registered<Validate> kValidate({"validate", CommandGroup::Rules,
                                      "Score the engine against battles recorded from the game",
                                      "validate my-reports.jsonl --rules published"});

}  // namespace
}  // namespace shardwise
