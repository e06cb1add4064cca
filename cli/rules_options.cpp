#include "cli/rules_options.h"

#include "support/text.h"

namespace shardwise {

void declare_rules(Options& options, Rules& rules) {
  options.custom(
      "--rules", "observed|published", "Follow real reports (the default) or Absy Labs' write-up",
      [&rules](const std::string& name) { rules.set = parse_choice<RuleSet>(name); }, Options::Need::Optional,
      Options::Repeat::Once);
  options.custom(
      "--switch", "NAME",
      "Take the other reading of a rule that is not settled (`shardwise rules` lists them); repeatable",
      [&rules](const std::string& name) { rules = rules.with(parse_choice<Switch>(name)); }, Options::Need::Optional,
      Options::Repeat::Many);
}

}  // namespace shardwise
