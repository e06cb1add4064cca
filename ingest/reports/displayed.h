#pragma once

#include <optional>
#include <vector>

#include "ingest/import.h"
#include "ingest/reports/reports.h"

namespace shardwise {

// The player's column of a report's Stat Bonuses, of which some figures may be missing.
class DisplayedPanel {
 public:
  struct Figure {
    TroopClass line = TroopClass::Infantry;
    Stat stat = Stat::Attack;
    Percent value;
    Provenance provenance;
    Thumbnail crop;
  };

  DisplayedPanel(const Report& report, const ReportCorrections& typed);

  const std::vector<Figure>& figures() const { return figures_; }
  // The bonuses whose figures were neither read nor typed.
  const std::vector<FieldId>& missing() const { return missing_; }
  // A missing figure gives no fault, an empty waterfall and a zero.
  Peeled peel_under(const Layers& layers) const;
  // The figures of the vector that other layers would change, with their other values.
  std::vector<Assignment> changes_between(const Layers& assumed, const Layers& other) const;
  // Of the figures that are there, in one class or in all.
  std::vector<FieldId> bonus_fields(std::optional<TroopClass> line = std::nullopt) const;

 private:
  std::vector<Figure> figures_;
  std::vector<FieldId> missing_;
};

// A figure of the vector as an account holds it. A report shows one decimal, so two are plenty.
Assignment bonus_assignment(TroopClass line, Stat stat, Percent value);

}  // namespace shardwise
