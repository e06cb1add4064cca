#include <algorithm>
#include <array>

#include "account/fields.h"
#include "account/notation.h"
#include "ingest/import.h"

namespace shardwise {
namespace {

AuditGroup group_of(FieldId id) {
  if (id.is_of_a_hero()) return AuditGroup::Heroes;
  if (key_of(id).starts_with("troops.")) return AuditGroup::Forces;
  if (id.kind == FieldKind::Bonus) return AuditGroup::Bonuses;
  return id.kind == FieldKind::HeroGear ? AuditGroup::Gear : AuditGroup::Player;
}

}  // namespace

std::vector<AuditValue> audit_of(const Account& account, const std::vector<AuditValue>& imported) {
  std::vector<AuditValue> values;
  std::ranges::copy_if(imported, std::back_inserter(values),
                       [](const AuditValue& value) { return value.group == AuditGroup::Report; });
  for (const FieldId id : account_fields()) {
    const auto provenance = account.provenance.find(id);
    const auto held = value_of(account, id);
    if (provenance == account.provenance.end() || !held) continue;
    // One line of the checklist covers these for every hero.
    if ((id.kind == FieldKind::OwnShards || id.kind == FieldKind::Skills) && !account.knows(id)) continue;
    AuditValue& value = values.emplace_back(
        AuditValue{.group = group_of(id), .key = key_of(id), .provenance = provenance->second, .held = {{id, *held}}});
    const auto earlier = std::ranges::find(imported, value.key, &AuditValue::key);
    if (earlier != imported.end() && earlier->provenance == value.provenance) value.crop = earlier->crop;
  }
  std::ranges::stable_sort(values, {}, &AuditValue::group);
  return values;
}

}  // namespace shardwise
