#pragma once

#include <optional>
#include <set>
#include <vector>

#include "account/account.h"

namespace shardwise {

// What the planner found when it planned again at the ends of one assumption.
struct AssumptionImpact {
  AssumptionId id;
  // What following the present advice would give up at the worse end, in per cent of strength.
  double regret_percent = 0;
  bool changes_advice = false;
};

struct ChecklistItem {
  Assumption assumption;
  std::optional<AssumptionImpact> impact;  // absent when no plan was made
};

// The values of one kind that are not assumed.
struct KnownValues {
  std::vector<Assignment> values;
  std::set<Origin> origins;
};

struct Checklist {
  std::vector<KnownValues> known;
  int displayed_figures = 0;                  // of a report
  std::vector<ChecklistItem> assumed;         // the one that could change the advice most comes first
  std::optional<Assumption> next_screenshot;  // the first that a screenshot would settle
};

Checklist make_checklist(const Account& account, const std::vector<AssumptionImpact>& impacts = {});

}  // namespace shardwise
