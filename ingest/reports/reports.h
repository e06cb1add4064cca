#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/capture.h"
#include "ingest/corrections.h"

namespace shardwise {

// The captures of one battle report.
struct Report {
  std::vector<Captured<ocr::ReportStats>> tables;  // the fullest first
  std::vector<Captured<ocr::ReportOverview>> overviews;
  std::vector<Captured<ocr::ReportHeroes>> comparisons;
  std::vector<Captured<ocr::ReportSpecial>> popups;
  bool paired_by_order = false;  // some panel was put here by when it was taken, which is likely but not certain

  const std::string& file() const { return tables.front().file(); }
  std::vector<CapturedScreen> screens() const;
  bool has_file(std::string_view name) const;

  // Each from the first capture that shows it.
  std::optional<ReadValue<Percent>> bonus(ocr::Column column, TroopClass line, Stat stat) const;
  template <class T>
  std::optional<ReadValue<T>> tile(ocr::Column column, TroopClass line, ocr::Seen<T> ocr::TroopTile::* part) const {
    return first_read(tables, [=](const ocr::ReportStats& table) { return table.troops[column][line].*part; });
  }
  std::optional<ocr::BattleRole> role() const;
  std::optional<ocr::Opponent> opponent() const;
  // The sum of a side's troop tiles, if all were read as counts.
  std::optional<Troops> troops(ocr::Column column) const;
};

// Whether a name that a person typed is that of this file.
bool names_file(std::string_view typed, const std::string& file);

struct Reports {
  std::vector<Report> reports;
  std::vector<CapturedScreen> unpaired;  // comparisons and popups that could belong to more than one report
};

// Nothing on a Hero Comparison or a popup says which report it is from. One is paired when it shares a capture with
// the table, when the corrections say so, when its folder holds no other report, or else by the order of capture.
Reports gather_reports(std::span<const CapturedScreen> screens, const ReportCorrections& typed = {});

}  // namespace shardwise
