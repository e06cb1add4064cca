#include "cli/rules_options.h"

#include <fmt/core.h>

#include "support/text.h"

namespace shardwise {

void declare_rules(Options& options, Rules& rules) {
  options.custom(
      "--rules", "observed|published", "Follow real reports (the default) or Absy Labs' write-up",
      [&rules](const std::string& name) { rules.set = parse_choice<RuleSet>(name); }, Options::Need::Optional,
      Options::Repeat::Once);
  options.custom(
      "--switch", "NAME", "Take the rival reading of a Speculative mechanic (`shardwise rules` lists them); repeatable",
      [&rules](const std::string& name) { rules = rules.with(parse_choice<Switch>(name)); }, Options::Need::Optional,
      Options::Repeat::Many);
}

std::string describe(const Rules& rules) {
  std::string text = fmt::format("{} rules", name_of(rules.set));
  std::string_view separator = " with ";
  for (const Switch which : kEvery<Switch>) {
    if (rules.has(which)) text += fmt::format("{}{}", std::exchange(separator, ", "), name_of(which));
  }
  return text;
}

Json to_json(const Rules& rules) {
  Json switches = Json::array();
  for (const Switch which : kEvery<Switch>) {
    if (rules.has(which)) switches.push(which);
  }
  return Json::object({{"set", rules.set}, {"switches", switches}});
}

}  // namespace shardwise
