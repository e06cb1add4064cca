#include "search/splits.h"

#include <fmt/core.h>

#include "cli/rules_options.h"
#include "cli/search_options.h"
#include "report/plots/triangle_map.h"
#include "report/search/search_output.h"

namespace shardwise {
namespace {

class Splits final : public Command {
 public:
  void declare(Options& options) override {
    options.text("BATTLE", battle_, "A battle file", Options::Need::Required);
    options.count("--step", step_, 1, Troops::kMax, "Troops between one split and the next (default: 1% of the march)");
    options.text("--svg", map_, "Draw the results over the triangle of splits in this SVG file");
    declare_rules(options, rules_);
  }

  int run(const Invocation& invocation) override {
    const SplitSurvey survey = surveyed(load_battle(battle_), invocation.context.progress);
    Json json = to_json(survey).set("rules", to_json(rules_));
    fmt::print("{}", invocation.json ? json.pretty() : splits_text(survey));
    if (!map_.empty()) save_as(map_, triangle_map(survey));
    return 0;
  }

 private:
  SplitSurvey surveyed(const Battle& battle, Progress& progress) const {
    return survey_splits(battle, step_ ? std::optional(Troops{*step_}) : std::nullopt, rules_, progress);
  }

  std::string battle_;
  std::optional<std::int64_t> step_;
  std::string map_;
  Rules rules_;
};

const Registered<Splits> kSplits({"splits", CommandGroup::Battles, "Fight every troop split of the attacker's march",
                                  "splits fixtures/battles/rally.json --step 500 --svg splits.svg"});

}  // namespace
}  // namespace shardwise
