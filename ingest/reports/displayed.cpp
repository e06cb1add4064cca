#include "ingest/reports/displayed.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "account/fields.h"
#include "ingest/files/source.h"

namespace shardwise {

DisplayedPanel::DisplayedPanel(const Report& report, const ReportCorrections& typed) {
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      const std::string key = table_key(ocr::Side::Left, line, name_of(stat));
      if (const auto value = typed.figures[line][stat]) {
        figures_.push_back({line, stat, *value, {Origin::Typed, std::string(kCorrectionsFileName)}});
      } else if (const Shot* table = first_with(report.tables, key)) {
        figures_.push_back({line, stat, {*table->number(key)}, {Origin::Read, table->file()}, table->crop(key)});
      } else {
        missing_keys_.push_back(displayed_key(line, stat));
      }
    }
  }
}

Peeled DisplayedPanel::peel_under(const Layers& layers) const {
  Panel panel;
  for (const Figure& figure : figures_) panel[figure.line][figure.stat] = figure.value;
  const Peeled all = peel(panel, layers);
  Peeled shown;
  for (const Figure& figure : figures_) {
    shown.vector[figure.line][figure.stat] = all.vector[figure.line][figure.stat];
    shown.waterfalls[figure.line][figure.stat] = all.waterfalls[figure.line][figure.stat];
    std::ranges::copy_if(all.faults, std::back_inserter(shown.faults), [&](const NegativeRemainder& fault) {
      return fault.line == figure.line && fault.stat == figure.stat;
    });
  }
  return shown;
}

std::vector<Assignment> DisplayedPanel::changes_between(const Layers& assumed, const Layers& other) const {
  const Panel before = peel_under(assumed).vector;
  const Panel after = peel_under(other).vector;
  std::vector<Assignment> changes;
  for (const Figure& figure : figures_) {
    const auto setting = [&](const Panel& vector) {
      return bonus_setting(figure.line, figure.stat, vector[figure.line][figure.stat]);
    };
    if (setting(after) != setting(before)) changes.push_back(setting(after));
  }
  return changes;
}

std::vector<FieldId> DisplayedPanel::bonus_keys(std::optional<TroopClass> line) const {
  std::vector<FieldId> keys;
  for (const Figure& figure : figures_) {
    if (figure.line == line.value_or(figure.line)) keys.push_back(field::bonus(figure.line, figure.stat));
  }
  return keys;
}

Assignment bonus_setting(TroopClass line, Stat stat, Percent value) {
  const double hundredths = std::round(std::clamp(value.points, 0.0, kMaxBonusPoints) * 100);
  return {field::bonus(line, stat), Percent{hundredths / 100}};
}

}  // namespace shardwise
