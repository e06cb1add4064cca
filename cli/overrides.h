#pragma once

#include <string>

#include "app/sources.h"
#include "cli/command.h"

namespace shardwise {

// Adds --shards and --set, which change an account for one run.
void declare_overrides(Options& options, app::Overrides& overrides);

// Adds an option that states one value of the account, under the key that `set` has for it.
void declare_fact(Options& options, app::Overrides& overrides, const std::string& name, const std::string& placeholder,
                  const std::string& key, const std::string& help);

}  // namespace shardwise
