#include "cli/planning_options.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "account/notation.h"
#include "cli/rules_options.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr double kMaxWeight = 1'000'000;

// "rally=3,joining=1". A scenario that is left out does not count.
Weights parse_weights(const std::string& text) {
  Weights weights;
  ByScenario<bool> given;
  for (const std::string& part : split_at(text, ",")) {
    const std::vector<std::string> sides = split_at(part, "=");
    if (sides.size() != 2) throw InputError("write each as scenario=weight, as in rally=3,joining=1");
    const auto scenario = folded(sides[0]) == "defense" ? Scenario::Defence : parse_choice<Scenario>(sides[0]);
    if (std::exchange(given[scenario], true)) throw InputError(fmt::format("{} is given twice", name_of(scenario)));
    weights[scenario] = parse_percent(sides[1], 0, kMaxWeight);
  }
  if (std::ranges::max(weights) == 0) throw InputError("at least one weight must be above 0");
  return weights;
}

void declare_heroes(Options& options, const std::string& name, std::vector<HeroId>& target, const std::string& help) {
  const auto take = [&target](const std::string& text) {
    for (const std::string& hero : split_at(text, ",")) target.push_back(hero_named(hero).id);
  };
  options.custom(name, "HERO", help, take, Options::Need::Optional, Options::Repeat::Many);
}

}  // namespace

void PlanningOptions::declare_strength(Options& options) {
  declare_overrides(options, overrides);
  std::vector<std::string> styles(kNamesOf<PlayStyle>.begin(), kNamesOf<PlayStyle>.end());
  declare_fact(options, overrides, "--style", "STYLE", "style", "How you play; the styles are " + listed(styles));
  options.custom(
      "--weights", "LIST",
      "Your own weights for solo, rally, defence, garrison, joining and bear, as in rally=3,joining=1",
      [this](const std::string& text) { plan.weights = parse_weights(text); }, Options::Need::Optional,
      Options::Repeat::Once);
  declare_heroes(options, "--pin", plan.pinned, "Keep this hero in every lineup");
  declare_heroes(options, "--exclude", plan.excluded, "Neither field this hero nor spend on them");
  declare_rules(options, plan.rules);
}

void PlanningOptions::declare(Options& options) {
  declare_strength(options);
  declare_fact(options, overrides, "--epic-shards", "N", "shards.epic", "General epic shards in hand");
  declare_fact(options, overrides, "--rare-shards", "N", "shards.rare", "General rare shards in hand");
  declare_fact(options, overrides, "--income", "N", "income", "General mythic shards that you gain a month");
  declare_fact(options, overrides, "--server-day,--server-age", "DAYS", "server_day", "Your server's age in days");
  options.custom(
      "--seed", "N", "Changes nothing here: the advice rolls no dice",
      [](const std::string& text) { parse_count(text, 0, std::numeric_limits<std::int64_t>::max()); },
      Options::Need::Optional, Options::Repeat::Once);
}

}  // namespace shardwise
