#include "ingest/checklist.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "account/fields.h"

namespace shardwise {
namespace {

std::vector<KnownValues> known_values(const Account& account) {
  std::vector<KnownValues> known;
  for (const auto& [id, provenance] : account.provenance) {
    const auto value = value_of(account, id);
    if (!value || !account.knows(id)) continue;
    if (known.empty() || known.back().values.front().field.kind != id.kind) known.emplace_back();
    known.back().values.push_back({id, *value});
    known.back().origins.insert(provenance.origin);
  }
  return known;
}

}  // namespace

Checklist make_checklist(const Account& account, const std::vector<AssumptionImpact>& impacts) {
  Checklist checklist{.known = known_values(account)};
  for (const auto& [id, provenance] : account.provenance) checklist.displayed_figures += provenance.displayed ? 1 : 0;
  for (const Assumption& assumption : account.assumptions) {
    const auto impact = std::ranges::find(impacts, assumption.id, &AssumptionImpact::id);
    checklist.assumed.push_back({assumption, impact == impacts.end() ? std::nullopt : std::optional(*impact)});
  }
  std::ranges::stable_sort(checklist.assumed, std::greater{}, [](const ChecklistItem& item) {
    const AssumptionImpact impact = item.impact.value_or(AssumptionImpact{});
    return std::pair(impact.changes_advice, impact.changes_advice ? impact.regret_percent : 0);
  });
  const auto next = std::ranges::find_if(checklist.assumed, [](const ChecklistItem& item) {
    return item.assumption.screenshot || (item.assumption.as_saved && !item.assumption.as_saved->screenshot.empty());
  });
  if (next != checklist.assumed.end()) checklist.next_screenshot = next->assumption;
  return checklist;
}

}  // namespace shardwise
