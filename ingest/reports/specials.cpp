#include "ingest/reports/specials.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "ingest/files/source.h"

namespace shardwise {
namespace {

// The popup scrolls, and about this many rows fill it.
constexpr std::size_t kRowsThatFit = 10;

// A family of rows. A penalty stands in the column of the side that inflicts it.
struct RowGroup {
  std::string_view key;
  std::string_view label;
  std::optional<BuffKind> kind;  // none for widget skills
  bool is_penalty = false;
};

constexpr std::array kRowGroups{
    RowGroup{"squads", "City buff", BuffKind::City},
    RowGroup{"pet", "Pet buff", BuffKind::Pet},
    RowGroup{"turret", "Turrets", BuffKind::Turret},
    RowGroup{"territory", "Territory", BuffKind::Territory},
    RowGroup{"appointment", "Appointment", BuffKind::Appointment},
    RowGroup{"rally", "Rally widget skills", std::nullopt},
    RowGroup{"defender", "Defender widget skills", std::nullopt},
    RowGroup{"enemy_squads", "The enemy's city penalty", BuffKind::City, true},
    RowGroup{"enemy_pet", "The enemy's pet penalty", BuffKind::Pet, true},
};

std::string row_key(const RowGroup& group, Stat stat) {
  return fmt::format("{}.special.{}.{}", group.is_penalty ? "right" : "left", group.key, name_of(stat));
}

void take_row(Specials& specials, const RowGroup& group, Stat stat, const Shot& shot) {
  const std::string key = row_key(group, stat);
  const Percent value{*shot.number(key)};
  if (!group.kind) {
    if (!specials.widget_skills) specials.widget_skills.emplace();
    (*specials.widget_skills)[stat] += value;
  } else if (group.is_penalty) {
    specials.penalties[*group.kind][stat] = {std::abs(value.points)};
  } else {
    specials.own[*group.kind][stat] = value;
  }
  if (value == Percent{}) return;
  specials.audit.push_back({AuditGroup::Report,
                            fmt::format("report.special.{}.{}", group.key, name_of(stat)),
                            fmt::format("{} on {}", group.label, name_of(stat)),
                            fmt::format("{:+.1f}%", value.points),
                            {Origin::Read, shot.file()},
                            "",
                            shot.crop(key)});
}

std::optional<AssumptionReason> gap_in(std::span<const Shot> popups) {
  if (popups.empty()) return AssumptionReason::NoPopup;
  std::set<std::string> needed;
  for (const RowGroup& group : kRowGroups) {
    for (const Stat stat : kEvery<Stat>) needed.insert(row_key(group, stat));
  }
  std::size_t rows = 0;
  for (const Shot& popup : popups) {
    for (const ocr::Field* field : popup.all_fields()) {
      rows += field->key.starts_with("left.special.") ? 1 : 0;
      if (field->key.find(".unknown.") != std::string::npos && field->number() != 0.0) {
        return AssumptionReason::PopupRowUnknown;
      }
      if (needed.contains(field->key) && first_with(popups, field->key) == nullptr) {
        return AssumptionReason::PopupRowUnclear;
      }
    }
  }
  if (rows == 0) return popups.front().is_true("none") ? std::nullopt : std::optional(AssumptionReason::PopupUnread);
  return popups.size() == 1 && rows >= kRowsThatFit ? std::optional(AssumptionReason::PopupFull) : std::nullopt;
}

void take_typed(Specials& specials, const std::vector<TypedBuff>& typed) {
  const Provenance provenance{Origin::Typed, std::string(kCorrectionsFileName)};
  if (typed.empty()) {
    specials.own = specials.penalties = {};
    specials.audit.push_back({AuditGroup::Report, "report.buffs", "Buffs and penalties", "none", provenance});
  }
  for (const auto& [buff, size] : typed) {
    for (const Stat stat : buff->stats)
      (buff->against_enemy ? specials.penalties : specials.own)[buff->kind][stat] = size;
    specials.audit.push_back({AuditGroup::Report, "report.buffs." + buff->key,
                              buff->name + (buff->against_enemy ? " (the enemy's)" : ""),
                              fmt::format("{}%", size.points), provenance});
  }
  specials.gap.reset();
}

}  // namespace

Specials specials_of(std::span<const Shot> popups, const ReportCorrections& typed) {
  Specials specials{.gap = gap_in(popups)};
  if (!specials.gap) specials.widget_skills.emplace();
  for (const RowGroup& group : kRowGroups) {
    for (const Stat stat : kEvery<Stat>) {
      if (const Shot* shot = first_with(popups, row_key(group, stat))) take_row(specials, group, stat, *shot);
    }
  }
  if (typed.buffs) take_typed(specials, *typed.buffs);
  return specials;
}

BuffSizes largest_buffs(bool against_enemy) {
  BuffSizes sizes;
  for (const Buff& buff : buffs()) {
    if (buff.against_enemy != against_enemy || (buff.kind != BuffKind::City && buff.kind != BuffKind::Pet)) continue;
    for (const Stat stat : buff.stats) sizes[buff.kind][stat] = buff.size_by_level.back();
  }
  return sizes;
}

}  // namespace shardwise
