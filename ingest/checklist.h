#pragma once

#include <optional>
#include <string>
#include <vector>

#include "account/account.h"

namespace shardwise {

// What the planner found when it planned again at the ends of one assumption.
struct AssumptionImpact {
  std::string id;  // of the Assumption
  // What following the present advice would give up at the worse end, in per cent of strength.
  double regret_percent = 0;
  bool changes_advice = false;
};

struct ChecklistItem {
  Assumption assumption;
  std::optional<AssumptionImpact> impact;  // absent when no plan was made
};

struct Checklist {
  std::vector<std::string> known;      // "9 heroes with their stars (read)"
  std::vector<ChecklistItem> assumed;  // the one that could change the advice most comes first
  std::string next_screenshot;         // the first that would settle one of them; empty when none would
};

Checklist make_checklist(const Account& account, const std::vector<AssumptionImpact>& impacts = {});

}  // namespace shardwise
