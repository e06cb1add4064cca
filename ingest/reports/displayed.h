#pragma once

#include <optional>
#include <string>
#include <vector>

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
  // The corrections that would fill the gaps.
  const std::vector<std::string>& missing_keys() const { return missing_keys_; }
  // A missing figure gives no fault, an empty waterfall and a zero.
  Peeled peel_under(const Layers& layers) const;
  // The figures of the vector that other layers would change, with their other values.
  std::vector<Assignment> changes_between(const Layers& assumed, const Layers& other) const;
  // Of the figures that are there, in one class or in all.
  std::vector<FieldId> bonus_keys(std::optional<TroopClass> line = std::nullopt) const;

 private:
  std::vector<Figure> figures_;
  std::vector<std::string> missing_keys_;
};

// A figure of the vector as an account holds it. A report shows one decimal, so two are plenty.
Assignment bonus_setting(TroopClass line, Stat stat, Percent value);

}  // namespace shardwise
