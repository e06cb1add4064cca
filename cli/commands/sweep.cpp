#include "app/battles.h"
#include "cli/battle_options.h"
#include "cli/files.h"

namespace shardwise {
namespace {

class SweepCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.text(
        "SOURCE", source_,
        "A battle file or a report's screenshots; with --against, an account file or its folder of screenshots",
        Options::Need::Required);
    options.text("--vary", varied_,
                 "The input: troops, archer.attack, enemy.health, zoe.stars, zoe.widget and the like",
                 Options::Need::Required);
    options.text("--from", range_.from, "Its first value");
    options.text("--to", range_.to, "Its last value");
    options.count("--points", range_.points, 2, kMaxSweepPoints, "How many values to try");
    options.flag("--defend", defend_, "You are the defender");
    search_.declare(options, true);
    options.text("--svg", plot_, "Plot the outcome in this SVG file");
  }

  int run(const Invocation& invocation) override {
    const app::SweepQuestion request{input(), varied_, range_, search_.rules(), search_.plan(), !plot_.empty()};
    const auto answer = print_or_ask(invocation, [&] { return app::sweep(request, invocation.context); });
    if (!answer) return 1;
    save_if_asked(plot_, answer->files, 0);
    return 0;
  }

 private:
  std::variant<app::FightInput, app::SearchInput> input() const {
    if (search_.enemies() > 1) throw UsageError("--against: a sweep has one enemy");
    if (search_.enemies() == 1) return search_.input(source_, defend_);
    if (search_.shapes_a_march()) {
      throw UsageError("--solo, --troops, --joiners, --pin, --without and --set need an account and --against");
    }
    return app::FightInput{open_source(source_), search_.typed(), defend_};
  }

  std::string source_;
  std::string varied_;
  SweepRange range_;
  bool defend_ = false;
  SearchOptions search_;
  std::string plot_;
};

const Registered<SweepCommand> kSweep({"sweep", CommandGroup::Battles,
                                       "Vary one input of a battle and plot the outcome",
                                       "sweep fixtures/battles/rally.json --vary archer.attack --svg sweep.svg"});

}  // namespace
}  // namespace shardwise
