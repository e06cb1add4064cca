#include "app/upgrades.h"

#include "cli/files.h"
#include "cli/planning_options.h"

namespace shardwise {
namespace {

class UpgradesCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.text("SOURCE", source_, "A folder of screenshots or an account file", Options::Need::Required);
    const auto take = [this](const std::string& typed) { planning_.overrides.facts.push_back("materials." + typed); };
    options.custom("--have", "MATERIAL=N",
                   "What you hold, for this run: gear_xp, forgehammers, mithril, mythic_gear, satin, thread, vision, "
                   "charm_guides or charm_designs",
                   take, Options::Need::Optional, Options::Repeat::Many);
    planning_.declare_strength(options);
  }

  int run(const Invocation& invocation) override {
    invocation.print(app::upgrades(open_source(source_), planning_.overrides, planning_.plan, invocation.context));
    return 0;
  }

 private:
  std::string source_;
  PlanningOptions planning_;
};

const Registered<UpgradesCommand> kUpgrades({"upgrades", CommandGroup::Advice,
                                             "Plan the best use of gear XP, forgehammers, widgets and charms",
                                             "upgrades screenshots --have gear_xp=40000 --have forgehammers=150"});

}  // namespace
}  // namespace shardwise
