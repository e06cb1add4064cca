#include "app/rules.h"
#include "cli/command.h"

namespace shardwise {
namespace {

class OddsCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.count("--attempts", attempts_, 0, kMaxAttempts, "How many attempts are made", Options::Need::Required);
    options.custom(
        "--chance", "P", "A roll that each attempt must pass: 25%, 2/3, a die's 4+, always or never; repeatable",
        [this](const std::string& typed) { chain_.push_back(parse_chance(typed)); }, Options::Need::Required,
        Options::Repeat::Many);
    options.percent("--safe", safe_, 1, 100,
                    "How often a result must be reached for you to count on it, in per cent (default: 80)");
  }

  int run(const Invocation& invocation) override {
    invocation.print(app::odds({static_cast<int>(*attempts_), chain_, {safe_.value_or(kDefaultSafeShare.points)}}));
    return 0;
  }

 private:
  std::optional<std::int64_t> attempts_;
  std::vector<Chance> chain_;
  std::optional<double> safe_;
};

const Registered<OddsCommand> kOdds({"odds", CommandGroup::Battles, "Give the exact odds of a chain of rolls",
                                     "odds --attempts 12 --chance 25%"});

}  // namespace
}  // namespace shardwise
