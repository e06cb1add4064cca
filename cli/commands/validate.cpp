#include <fmt/core.h>

#include "cli/rules_options.h"
#include "report/battles/views.h"
#include "support/files.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::int64_t kMaxValidationTrials = 100'000;

class Validate final : public Command {
 public:
  void declare(Options& options) override {
    options.text("FILE", file_, "Battles with what the game reported, one a line (docs/battles.md)",
                 Options::Need::Required);
    options.count("--trials", trials_, 1, kMaxValidationTrials,
                  fmt::format("Fights for a report with luck and no seed (default {})", kValidationTrials));
    options.count("--seed", seed_, 0, kMaxSeed, fmt::format("The seed of those fights (default {})", kDefaultSeed));
    declare_rules(options, rules_);
  }

  int run(const Invocation& invocation) override {
    const auto [records, refusals] = read_records(read_file(file_), printable(file_));
    for (const std::string& refusal : refusals) fmt::print(stderr, "Skipped {}\n", refusal);
    if (records.empty()) throw InputError(printable(file_) + ": there is no usable battle in it");
    const Validation validation =
        validate(records, rules_, trials_.value_or(kValidationTrials), seed_.value_or(kDefaultSeed));
    if (invocation.json) {
      fmt::print("{}",
                 to_json(validation).set("skipped", Json::array(refusals)).set("rules", to_json(rules_)).pretty());
      return 0;
    }
    fmt::print("{}", validation_text(validation, describe(rules_)));
    if (!refusals.empty()) fmt::print("\nLines that could not be used: {}\n", refusals.size());
    return 0;
  }

 private:
  std::string file_;
  std::optional<std::int64_t> trials_;
  std::optional<std::int64_t> seed_;
  Rules rules_;
};

const Registered<Validate> kValidate({"validate", CommandGroup::Rules,
                                      "Score the engine against battles recorded from the game",
                                      "validate my-reports.jsonl --rules published"});

}  // namespace
}  // namespace shardwise
