#include "app/bear.h"

#include "cli/files.h"
#include "cli/overrides.h"
#include "cli/rules_options.h"

namespace shardwise {
namespace {

class BearCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.text("SOURCE", source_, "A folder of screenshots or an account file; or a battle, to score its attacker",
                 Options::Need::Required);
    options.count("--trap", trap_, 0, TrapLevel::kMax,
                  "The bear trap's level (default: the account's, or else 5; for a battle, 0)");
    declare_fact(options, request_.overrides, "--marches", "N", "marches",
                 "How many marches you send at once, with your own rally");
    declare_fact(options, request_.overrides, "--points", "N", "bear.points",
                 "What your own march scored in a rally that you led; it scales the points");
    options.count("--join-limit", joining_limit_, 1, Troops::kMax,
                  "The most troops that your alliance lets you send to another's rally");
    declare_overrides(options, request_.overrides);
    declare_rules(options, request_.options.plan.rules);
  }

  int run(const Invocation& invocation) override {
    if (trap_) request_.trap = TrapLevel{static_cast<int>(*trap_)};
    if (joining_limit_) request_.options.joining_limit = Troops{*joining_limit_};
    invocation.print(app::bear(open_source(source_), request_, invocation.context));
    return 0;
  }

 private:
  std::string source_;
  std::optional<std::int64_t> trap_;
  std::optional<std::int64_t> joining_limit_;
  app::BearRequest request_;
};

const Registered<BearCommand> kBear({"bear", CommandGroup::Advice,
                                     "Choose heroes and troops for all your Bear Hunt marches",
                                     "bear account.json --set troops.archer.owned=300000"});

}  // namespace
}  // namespace shardwise
