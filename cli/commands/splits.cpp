#include "app/battles.h"
#include "cli/battle_options.h"
#include "cli/files.h"
#include "cli/rules_options.h"

namespace shardwise {
namespace {

class Splits final : public Command {
 public:
  void declare(Options& options) override {
    options.text("BATTLE", battle_, "A battle file, a report's screenshot, or a folder of one report's screenshots",
                 Options::Need::Required);
    options.count("--step", step_, 1, Troops::kMax, "Troops between one split and the next (default: 1% of the march)");
    options.text("--svg", map_, "Draw the results over the triangle of splits in this SVG file");
    options.text("--save", saved_, "Write the best split's fight to this battle file");
    declare_fight(options, request_.input);
    declare_rules(options, request_.rules);
  }

  int run(const Invocation& invocation) override {
    request_.input.source = open_source(battle_);
    if (step_) request_.step = {*step_};
    request_.with_map = !map_.empty();
    const auto answer = print_or_ask(invocation, [&] { return app::splits(request_, invocation.context); });
    if (!answer) return 1;
    save_if_asked(saved_, answer->files, 0);
    save_if_asked(map_, answer->files, 1);
    return 0;
  }

 private:
  std::string battle_;
  std::optional<std::int64_t> step_;
  std::string map_;
  std::string saved_;
  app::SplitsRequest request_;
};

const Registered<Splits> kSplits({"splits", CommandGroup::Battles, "Fight every troop split of a march",
                                  "splits fixtures/battles/rally.json --step 500 --svg splits.svg"});

}  // namespace
}  // namespace shardwise
