#include <algorithm>
#include <array>

#include "account/fields.h"
#include "account/notation.h"
#include "ingest/import.h"

namespace shardwise {
namespace {

AuditGroup group_of(std::string_view key) {
  if (key.starts_with("heroes.")) return AuditGroup::Heroes;
  if (key.starts_with("troops.")) return AuditGroup::Forces;
  if (key.starts_with("bonus.")) return AuditGroup::Bonuses;
  return key.starts_with("gear.") ? AuditGroup::Gear : AuditGroup::Player;
}

std::vector<const Assumption*> assumptions_under(const Account& account, const std::string& key) {
  std::vector<const Assumption*> found;
  for (const Assumption& assumption : account.assumptions) {
    if (std::ranges::find(assumption.keys, key) != assumption.keys.end()) found.push_back(&assumption);
  }
  return found;
}

std::string note_on(const Account& account, const std::string& key) {
  const std::vector<const Assumption*> assumptions = assumptions_under(account, key);
  if (assumptions.size() < 2) return assumptions.empty() ? "" : assumptions.front()->reason;
  std::string note = "Rests on:";
  for (const Assumption* assumption : assumptions) {
    note += " " + assumption->subject + (assumption == assumptions.back() ? "." : ";");
  }
  return note;
}

}  // namespace

std::vector<AuditValue> audit_of(const Account& account, const std::vector<AuditValue>& imported) {
  std::vector<AuditValue> values;
  std::ranges::copy_if(imported, std::back_inserter(values),
                       [](const AuditValue& value) { return value.group == AuditGroup::Report; });
  for (const Field& field : account_fields()) {
    const auto provenance = account.provenance.find(field.key);
    const auto text = field.get(account);
    if (provenance == account.provenance.end() || !text) continue;
    // One line of the checklist covers these for every hero.
    const bool routine = field.key.ends_with(".shards") || field.key.ends_with(".skills");
    if (routine && !account.knows(field.key)) continue;
    AuditValue& value = values.emplace_back(AuditValue{group_of(field.key), field.key, field.label, field.show(*text),
                                                       provenance->second, note_on(account, field.key)});
    const auto earlier = std::ranges::find(imported, field.key, &AuditValue::key);
    if (earlier != imported.end() && earlier->provenance == value.provenance) value.crop = earlier->crop;
  }
  std::ranges::stable_sort(values, {}, &AuditValue::group);
  return values;
}

}  // namespace shardwise
