#pragma once

#include <span>
#include <vector>

#include "ingest/capture.h"
#include "ingest/corrections.h"

namespace shardwise {

// The captures of one battle report.
struct Report {
  std::vector<Shot> tables;       // of its Stat Bonuses and troop tiles, the fullest first
  std::vector<Shot> overviews;    // of its Battle Overview
  std::vector<Shot> comparisons;  // of its Hero Comparison
  std::vector<Shot> popups;       // of its Notes on Special Bonuses
  bool paired_by_order = false;   // some panel was put here by when it was taken, which is likely but not certain

  const std::string& file() const { return tables.front().file(); }
  std::vector<Shot> shots() const;
  bool has_file(std::string_view name) const;
  // The sum of a side's troop tiles, if all were read as counts.
  std::optional<Troops> troops(ocr::Side side) const;
};

// "left.infantry.attack", "right.archer.count"
std::string table_key(ocr::Side side, TroopClass line, std::string_view part);

struct Reports {
  std::vector<Report> reports;
  std::vector<Shot> unpaired;  // comparisons and popups that could belong to more than one report
};

// Nothing on a Hero Comparison or a popup says which report it is from. One is paired when it shares a capture with
// the table, when the corrections say so, when its folder holds no other report, or else by the order of capture.
Reports gather_reports(std::span<const Shot> shots, const ReportCorrections& typed = {});

}  // namespace shardwise
