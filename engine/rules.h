#pragma once

#include "game/enums.h"

namespace shardwise {

// `observed` follows real reports; `published` follows Absy Labs' write-up.
enum class RuleSet { Observed, Published };
constexpr auto enum_names(RuleSet /*tag*/) { return names("observed", "published"); }

struct Rules {
  RuleSet set = RuleSet::Observed;

  bool operator==(const Rules&) const = default;
};

}  // namespace shardwise
