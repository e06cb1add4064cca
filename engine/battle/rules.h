#pragma once

#include "game/switches.h"

namespace shardwise {

// `observed` follows real reports; `published` follows Absy Labs' write-up.
enum class RuleSet { Observed, Published };
constexpr auto enum_names(RuleSet /*tag*/) { return names("observed", "published"); }

struct Rules {
  RuleSet set = RuleSet::Observed;
  Switches switches;  // kEvery<Switch> lists them

  constexpr bool has(Switch which) const { return switches[which]; }
  constexpr Rules with(Switch which) const {
    Rules changed = *this;
    changed.switches[which] = true;
    return changed;
  }
  bool operator==(const Rules&) const = default;
};

}  // namespace shardwise
