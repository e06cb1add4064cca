#include "app/rules.h"

#include "cli/command.h"
#include "support/text.h"

namespace shardwise {
namespace {

class RulesCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.custom(
        "--page", "mechanics|decisions", "Print that page of the manual, as Markdown",
        [this](const std::string& name) { page_ = parse_choice<RulebookPage>(name); }, Options::Need::Optional,
        Options::Repeat::Once);
  }

  int run(const Invocation& invocation) override {
    invocation.print(app::rules(page_));
    return 0;
  }

 private:
  RulebookPage page_ = RulebookPage::Terminal;
};

const Registered<RulesCommand> kRules({"rules", CommandGroup::Rules,
                                       "List the game's rules as Shardwise has them, and how sure each is", "rules"});

}  // namespace
}  // namespace shardwise
