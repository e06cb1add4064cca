#include <fmt/core.h>

#include "cli/command.h"
#include "engine/rolled/monte_carlo.h"
#include "report/odds_report.h"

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
    options.percent("--safe", safe_, 1, 100, "The share of cases that the safe outcome covers (default: 80)");
  }

  int run(const Invocation& invocation) override {
    const Odds odds = odds_of(static_cast<int>(*attempts_), chain_);
    const Percent safe_share{safe_.value_or(kDefaultSafeShare.points)};
    fmt::print("{}", invocation.json ? odds_json(odds, safe_share).pretty() : odds_text(odds, safe_share));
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
