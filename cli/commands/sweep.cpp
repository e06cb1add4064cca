#include "search/sweep.h"

#include <fmt/core.h>

#include "cli/rules_options.h"
#include "cli/search_options.h"
#include "report/plots/sweep_plot.h"
#include "report/search/search_output.h"

namespace shardwise {
namespace {

class SweepCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.text("SOURCE", source_, "A battle file; with --against, an account file or a folder of screenshots",
                 Options::Need::Required);
    options.text("--vary", input_, "The input: troops, archer.attack, enemy.health, zoe.stars, zoe.widget and the like",
                 Options::Need::Required);
    options.text("--from", range_.from, "Its first value");
    options.text("--to", range_.to, "Its last value");
    options.count("--points", range_.points, 2, kMaxSweepPoints, "How many values to try");
    options.flag("--defend", defend_, "You are the defender");
    search_.declare(options, Options::Need::Optional);
    options.text("--svg", plot_, "Plot the outcome in this SVG file");
  }

  int run(const Invocation& invocation) override {
    const Sweep sweep = swept(defend_ ? Side::Defender : Side::Attacker, invocation);
    fmt::print("{}",
               invocation.json ? to_json(sweep).set("rules", to_json(search_.rules())).pretty() : sweep_text(sweep));
    if (!plot_.empty()) save_as(plot_, sweep_plot(sweep));
    return 0;
  }

 private:
  Sweep swept(Side own, const Invocation& invocation) const {
    if (search_.enemies() > 1) throw UsageError("--against: a sweep has one enemy");
    if (search_.enemies() == 0 && search_.shapes_a_march()) {
      throw UsageError("--solo, --troops, --joiners, --pin, --without and --set need an account and --against");
    }
    const SweepRequest asked{own, parse_sweep_input(input_, own), range_, search_.rules(), search_.plan()};
    Progress& progress = invocation.context.progress;
    return search_.enemies() == 0 ? sweep_battle(load_battle(source_), asked, progress)
                                  : sweep_account(search_.request(source_, own, invocation.context), asked, progress);
  }

  std::string source_;
  std::string input_;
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
