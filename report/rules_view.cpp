#include "report/rules_view.h"

#include "report/template.h"

namespace shardwise {

Json to_json(const Rules& rules) {
  Json switches = Json::array();
  for (const Switch which : kEvery<Switch>) {
    if (rules.has(which)) switches.push(which);
  }
  return Json::object({{"set", rules.set}, {"switches", switches}});
}

std::vector<std::string> rules_notices(const Rules& rules) {
  std::vector<std::string> notices;
  if (rules.set == RuleSet::Published) notices.push_back(say("answer.rules.published"));
  for (const Switch which : kEvery<Switch>) {
    if (rules.has(which)) notices.push_back(say("answer.rules.switched", Json::object({{"name", which}})));
  }
  return notices;
}

}  // namespace shardwise
