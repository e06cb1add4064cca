#include <fmt/core.h>

#include "cli/command.h"
#include "report/rulebook.h"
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
    fmt::print("{}", invocation.json ? rulebook_json().pretty() : rulebook_text(page_));
    return 0;
  }

 private:
  RulebookPage page_ = RulebookPage::Terminal;
};

const Registered<RulesCommand> kRules({"rules", CommandGroup::Rules,
                                       "List every mechanic with its grade, evidence and switch", "rules"});

}  // namespace
}  // namespace shardwise
