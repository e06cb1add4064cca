#include "ingest/checklist.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "account/fields.h"
#include "account/notation.h"

namespace shardwise {
namespace {

// Values of one kind, told by the start and end of their keys.
struct Topic {
  std::string_view start;
  std::string_view end;
  std::string_view one;
  std::string_view many;
};

constexpr std::array kTopics{
    Topic{"heroes.", ".star_step", "The stars of 1 hero", "The stars of {} heroes"},
    Topic{"heroes.", ".locked", "1 hero not recruited yet", "{} heroes not recruited yet"},
    Topic{"heroes.", ".widget", "1 widget", "{} widgets"},
    Topic{"heroes.", ".shards", "The own shards of 1 hero", "The own shards of {} heroes"},
    Topic{"heroes.", ".skills", "The skill levels of 1 hero", "The skill levels of {} heroes"},
    Topic{"bonus.", "", "1 of your 12 bonuses", "{} of your 12 bonuses"},
    Topic{"gear.", "", "1 piece of gear", "{} pieces of gear"},
    Topic{"troops.", ".tier", "The troop tier of 1 class", "The troop tier of {} classes"},
    Topic{"troops.", ".truegold", "The Truegold level of 1 class", "The Truegold level of {} classes"},
};

const Topic* topic_of(const std::string& key) {
  const auto* topic = std::ranges::find_if(
      kTopics, [&](const Topic& each) { return key.starts_with(each.start) && key.ends_with(each.end); });
  return topic == kTopics.end() ? nullptr : topic;
}

std::vector<std::string> known_lines(const Account& account) {
  std::vector<std::string> lines;
  for (const Topic& topic : kTopics) {
    int count = 0;
    std::set<std::string> origins;
    for (const auto& [key, provenance] : account.provenance) {
      if (topic_of(key) != &topic || !account.knows(key)) continue;
      ++count;
      origins.emplace(name_of(provenance.origin));
    }
    if (count == 0) continue;
    lines.push_back(fmt::format("{} ({})", fmt::format(fmt::runtime(count == 1 ? topic.one : topic.many), count),
                                listed({origins.begin(), origins.end()})));
  }
  const auto displayed =
      std::ranges::count_if(account.provenance, [](const auto& entry) { return entry.second.displayed.has_value(); });
  if (displayed > 0) lines.push_back(fmt::format("{} of the 12 figures that a report displays", displayed));
  for (const Field& field : account_fields()) {
    if (topic_of(field.key) != nullptr || !account.knows(field.key)) continue;
    lines.push_back(fmt::format("{}: {} ({})", field.label, field.show(*field.get(account)),
                                name_of(account.provenance.at(field.key).origin)));
  }
  return lines;
}

}  // namespace

Checklist make_checklist(const Account& account, const std::vector<AssumptionImpact>& impacts) {
  Checklist checklist{.known = known_lines(account)};
  for (const Assumption& assumption : account.assumptions) {
    const auto impact = std::ranges::find(impacts, assumption.id, &AssumptionImpact::id);
    checklist.assumed.push_back({assumption, impact == impacts.end() ? std::nullopt : std::optional(*impact)});
  }
  std::ranges::stable_sort(checklist.assumed, std::greater{}, [](const ChecklistItem& item) {
    const AssumptionImpact impact = item.impact.value_or(AssumptionImpact{});
    return std::pair(impact.changes_advice, impact.changes_advice ? impact.regret_percent : 0);
  });
  const auto next = std::ranges::find_if(checklist.assumed,
                                         [](const ChecklistItem& item) { return !item.assumption.screenshot.empty(); });
  if (next != checklist.assumed.end()) checklist.next_screenshot = next->assumption.screenshot;
  return checklist;
}

}  // namespace shardwise
