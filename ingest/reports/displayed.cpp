#include "ingest/reports/displayed.h"

#include <algorithm>
#include <cmath>

#include "account/fields.h"
#include "ingest/files/source.h"

namespace shardwise {

DisplayedPanel::DisplayedPanel(const Report& report, const ReportCorrections& typed) {
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      if (const auto value = typed.figures[line][stat]) {
        figures_.push_back({line, stat, *value, {Origin::Typed, std::string(kCorrectionsFileName)}});
      } else if (const auto read = report.bonus(ocr::Column::Left, line, stat)) {
        figures_.push_back({line, stat, read->value, {Origin::Read, read->from.file()}, read->from.crop(read->box)});
      } else {
        missing_.push_back(field::bonus(line, stat));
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
    const auto assignment = [&](const Panel& vector) {
      return bonus_assignment(figure.line, figure.stat, vector[figure.line][figure.stat]);
    };
    if (assignment(after) != assignment(before)) changes.push_back(assignment(after));
  }
  return changes;
}

std::vector<FieldId> DisplayedPanel::bonus_fields(std::optional<TroopClass> line) const {
  std::vector<FieldId> fields;
  for (const Figure& figure : figures_) {
    if (figure.line == line.value_or(figure.line)) fields.push_back(field::bonus(figure.line, figure.stat));
  }
  return fields;
}

Assignment bonus_assignment(TroopClass line, Stat stat, Percent value) {
  const double hundredths = std::round(std::clamp(value.points, 0.0, kMaxBonusPoints) * 100);
  return {field::bonus(line, stat), Percent{hundredths / 100}};
}

}  // namespace shardwise
