#pragma once

#include <optional>
#include <string>

#include "benchmark/roadmap.h"

namespace shardwise {

// The case for or against one hero.
struct Explanation {
  HeroId hero{};
  // False for a hero who was not seen. The rest then supposes that the hero is locked and has no shards.
  bool seen = true;
  std::string caveat;  // a sentence on that
  std::string obtained_by;
  HeroAdvice advice;
  std::vector<Step> steps;          // those of the plan that are this hero's
  std::optional<RankedHero> today;  // none while locked or excluded
};

Explanation explain(Account account, const PlanOptions& options, HeroId hero);

}  // namespace shardwise
