#include <fmt/core.h>

#include "account/notation.h"
#include "app/battles.h"
#include "cli/battle_options.h"
#include "cli/files.h"
#include "cli/rules_options.h"
#include "support/text.h"

namespace shardwise {
namespace {

class Fight final : public Command {
 public:
  void declare(Options& options) override {
    options.text("BATTLE", file_, "A battle file, a report's screenshot, or a folder of one report's screenshots",
                 Options::Need::Required);
    declare_fight(options, input_);
    options.text("--save", saved_,
                 "Write the battle to this file; with a Battle Overview it is a record for `validate`");
    options.flag("--monte-carlo", monte_carlo_, "Roll the chance skills many times, for the odds of winning");
    options.count("--trials", trials_, 1, kMaxTrials,
                  fmt::format("Monte Carlo with this many fights (default {})", kDefaultTrials));
    options.count("--seed", seed_, 0, kMaxSeed, fmt::format("Monte Carlo from this seed (default {})", kDefaultSeed));
    options.percent("--safe", safe_, 1, 100,
                    fmt::format("Monte Carlo, with the outcome reached in this share of fights (default {:g})",
                                kDefaultSafeShare.points));
    options.count("--game-seed", game_seed_, 0, kMaxSeed, "Replay the fight that the game fought from this seed");
    options.flag("--log", options_.with_rounds, "Show every round, with SkillMod and trigger counts");
    options.custom(
        "--battle-type", "TYPE",
        fmt::format("Decides how many of the losses die (default {}): {}", name_of(options_.type),
                    listed({kNamesOf<BattleType>.begin(), kNamesOf<BattleType>.end()})),
        [this](const std::string& name) { options_.type = parse_choice<BattleType>(name); }, Options::Need::Optional,
        Options::Repeat::Once);
    declare_rules(options, rules_);
  }

  int run(const Invocation& invocation) override {
    choose_mode();
    input_.source = open_source(file_);
    const auto answer =
        print_or_ask(invocation, [&] { return app::fight({input_, rules_, options_}, invocation.context); });
    if (!answer) return 1;
    save_if_asked(saved_, answer->files, 0);
    return 0;
  }

 private:
  void choose_mode() {
    const bool rolled = monte_carlo_ || trials_ || seed_ || safe_;
    if (rolled && game_seed_) {
      throw UsageError("--game-seed replays one fight, so it cannot go with --monte-carlo, --trials, --seed or --safe");
    }
    if (rolled) options_.mode = FightMode::MonteCarlo;
    if (game_seed_) options_.mode = FightMode::Replay;
    options_.trials = trials_.value_or(kDefaultTrials);
    options_.seed = game_seed_.value_or(seed_.value_or(kDefaultSeed));
    if (safe_) options_.safe_share = {*safe_};
  }

  std::string file_;
  app::FightInput input_;
  std::string saved_;
  bool monte_carlo_ = false;
  std::optional<std::int64_t> trials_;
  std::optional<std::int64_t> seed_;
  std::optional<std::int64_t> game_seed_;
  std::optional<double> safe_;
  FightOptions options_;
  Rules rules_;
};

const Registered<Fight> kFight({"fight", CommandGroup::Battles,
                                "Fight one battle: who wins, at what cost, and how surely",
                                "fight fixtures/battles/rally.json --trials 1000"});

}  // namespace
}  // namespace shardwise
