#include "cli/overrides.h"

#include "account/settings.h"

namespace shardwise {

void declare_overrides(Options& options, app::Overrides& overrides) {
  overrides.place = "the command line";
  declare_fact(options, overrides, "--shards", "N", "shards", "General mythic shards in hand");
  const auto take = [&overrides](const std::string& typed) {
    parse_setting(typed);
    overrides.what_ifs.push_back(typed);
  };
  options.custom("--set", "KEY=VALUE", "A what-if for this run only, as in petra.stars=4", take,
                 Options::Need::Optional, Options::Repeat::Many);
}

void declare_fact(Options& options, app::Overrides& overrides, const std::string& name, const std::string& placeholder,
                  const std::string& key, const std::string& help) {
  const auto take = [&overrides, key](const std::string& value) {
    Account unused;
    apply_settings(unused, std::span(&overrides.facts.emplace_back(key + "=" + value), 1), overrides.place);
  };
  options.custom(name, placeholder, help, take, Options::Need::Optional, Options::Repeat::Once);
}

}  // namespace shardwise
