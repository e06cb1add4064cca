#include "cli/command.h"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "app/answer.h"
#include "app/context.h"
#include "support/text.h"

namespace shardwise {

void Options::text(const std::string& name, std::string& target, const std::string& help, Need need) {
  custom(name, "", help, [&target](const std::string& value) { target = value; }, need, Repeat::Once);
}

void Options::texts(const std::string& name, std::vector<std::string>& target, const std::string& help, Need need) {
  custom(name, "", help, [&target](const std::string& value) { target.push_back(value); }, need, Repeat::Many);
}

void Options::count(const std::string& name, std::optional<std::int64_t>& target, std::int64_t min, std::int64_t max,
                    const std::string& help, Need need) {
  const auto take = [&target, min, max](const std::string& value) { target = parse_count(value, min, max); };
  custom(name, "N", help, take, need, Repeat::Once);
}

void Options::percent(const std::string& name, std::optional<double>& target, double min, double max,
                      const std::string& help) {
  const auto take = [&target, min, max](const std::string& value) { target = parse_percent(value, min, max); };
  custom(name, "PERCENT", help, take, Need::Optional, Repeat::Once);
}

void Invocation::print(const app::Answer& answer) const {
  print_warnings();
  fmt::print("{}", json ? answer.json.pretty() : answer.text);
}

void Invocation::print_warnings() const {
  context.progress.clear();
  std::set<std::string> said;
  for (const std::string& warning : std::exchange(context.warnings, {})) {
    if (said.insert(warning).second) fmt::print(stderr, "Warning: {}\n", warning);
  }
}

std::vector<CommandEntry>& command_list() {
  static std::vector<CommandEntry> list;
  return list;
}

}  // namespace shardwise
