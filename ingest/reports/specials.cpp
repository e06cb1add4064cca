#include "ingest/reports/specials.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

#include "ingest/files/source.h"

namespace shardwise {
namespace {

using ocr::Column;
using ocr::SpecialKind;

// The popup scrolls, and about this many rows fill it.
constexpr std::size_t kRowsThatFit = 10;

// Nothing for widget skills.
std::optional<BuffKind> buff_kind_of(SpecialKind row) {
  switch (row) {
    case SpecialKind::Squads:
    case SpecialKind::EnemySquads:
      return BuffKind::City;
    case SpecialKind::Pet:
    case SpecialKind::EnemyPet:
      return BuffKind::Pet;
    case SpecialKind::Territory:
      return BuffKind::Territory;
    case SpecialKind::Appointment:
      return BuffKind::Appointment;
    case SpecialKind::Rally:
    case SpecialKind::Defender:
      break;
  }
  return std::nullopt;
}

bool is_penalty(SpecialKind row) { return row == SpecialKind::EnemySquads || row == SpecialKind::EnemyPet; }

// Where a row that acts on this side stands: a penalty is in the column of the side that inflicts it.
auto place_of(Column side, SpecialKind row, Stat stat) {
  const Column column = is_penalty(row) == (side == Column::Left) ? Column::Right : Column::Left;
  return [=](const ocr::ReportSpecial& popup) { return popup.columns[column].rows[row][stat]; };
}

void take_row(Specials& specials, SpecialKind row, Stat stat, const ReadValue<Percent>& read) {
  const auto kind = buff_kind_of(row);
  if (!kind) {
    if (!specials.widget_skills) specials.widget_skills.emplace();
    (*specials.widget_skills)[stat] += read.value;
  } else if (is_penalty(row)) {
    specials.penalties[*kind][stat] = {std::abs(read.value.points)};
  } else {
    specials.own[*kind][stat] = read.value;
  }
  if (read.value == Percent{}) return;
  specials.values.push_back({.part = ReportPart::PopupRow,
                             .stat = stat,
                             .row = row,
                             .value = read.value,
                             .provenance = {Origin::Read, read.from.file()},
                             .crop = read.from.crop(read.box)});
}

bool has_unknown_row(const Captured<ocr::ReportSpecial>& popup) {
  return std::ranges::any_of(popup->columns, [](const ocr::SpecialBonuses& column) {
    return std::ranges::any_of(column.unknown_rows, [](const auto& row) { return row.value() != Percent{}; });
  });
}

std::optional<AssumptionReason> gap_in(const Report& report, Column side) {
  const auto& popups = report.popups;
  if (popups.empty()) return AssumptionReason::NoPopup;
  if (popups.front()->has_none.value() == true) return std::nullopt;
  if (std::ranges::any_of(popups, has_unknown_row)) return AssumptionReason::PopupRowUnknown;
  std::size_t rows = 0;
  for (const SpecialKind row : kEvery<SpecialKind>) {
    for (const Stat stat : kEvery<Stat>) {
      const auto place = place_of(side, row, stat);
      if (std::ranges::none_of(popups, [&](const auto& popup) { return place(*popup).is_shown(); })) continue;
      if (!first_value(popups, place)) return AssumptionReason::PopupRowUnclear;
      ++rows;
    }
  }
  if (rows == 0) return AssumptionReason::PopupUnread;
  return popups.size() == 1 && rows >= kRowsThatFit ? std::optional(AssumptionReason::PopupFull) : std::nullopt;
}

void take_typed(Specials& specials, const std::vector<TypedBuff>& typed) {
  const Provenance provenance{Origin::Typed, std::string(kCorrectionsFileName)};
  if (typed.empty()) {
    specials.own = specials.penalties = {};
    std::erase_if(specials.values, [](const ReportValue& value) {
      return value.part == ReportPart::AllBuffs || buff_kind_of(value.row).has_value();
    });
    specials.values.push_back({.part = ReportPart::AllBuffs, .provenance = provenance});
  }
  for (const auto& [buff, size] : typed) {
    for (const Stat stat : buff->stats)
      (buff->against_enemy ? specials.penalties : specials.own)[buff->kind][stat] = size;
    specials.values.push_back({.part = ReportPart::TypedBuff, .buff = buff, .value = size, .provenance = provenance});
  }
  specials.gap.reset();
}

}  // namespace

Specials specials_of(const Report& report, Column column, const ReportCorrections& typed) {
  Specials specials{.gap = gap_in(report, column)};
  if (!specials.gap) specials.widget_skills.emplace();
  for (const SpecialKind row : kEvery<SpecialKind>) {
    for (const Stat stat : kEvery<Stat>) {
      if (const auto read = first_read(report.popups, place_of(column, row, stat)))
        take_row(specials, row, stat, *read);
    }
  }
  if (!specials.gap && specials.values.empty()) {
    specials.values.push_back(
        {.part = ReportPart::AllBuffs, .provenance = {Origin::Read, report.popups.front().file()}});
  }
  if (typed.buffs) take_typed(specials, *typed.buffs);
  return specials;
}

}  // namespace shardwise
