#include "ingest/reports/reports.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <type_traits>
#include <utility>

#include "ingest/capture_time.h"
#include "ingest/reports/agreement.h"
#include "ocr/members.h"
#include "support/json_output.h"

namespace shardwise {
namespace {

using ocr::Column;
using namespace std::chrono_literals;
using Table = Captured<ocr::ReportStats>;

// Two captures of a table are of one report when this many figures agree and none differs.
constexpr int kFiguresThatIdentify = 4;
// A panel is taken within a sitting of its table, and other reports must be well outside it.
constexpr auto kOneSitting = 3min;
constexpr auto kAnotherSitting = 15min;

template <class Content>
bool could_be_one_panel(const std::vector<Captured<Content>>& panels) {
  return std::ranges::all_of(panels, [&](const auto& one) {
    return std::ranges::all_of(panels, [&](const auto& other) { return agreement(one, other).has_value(); });
  });
}

int values_on(const Table& table) {
  int count = 0;
  ocr::for_each_seen(*table, [&](const auto& seen) { count += seen ? 1 : 0; });
  return count;
}

bool is_of(const Report& report, const Table& table) {
  int most = 0;
  for (const Table& other : report.tables) {
    const auto shared = agreement(table, other);
    if (!shared) return false;
    most = std::max(most, *shared);
  }
  return most >= kFiguresThatIdentify;
}

std::vector<Report> group_tables(const std::vector<Table>& tables) {
  std::multimap<int, Table, std::greater<>> fullest_first;
  for (const Table& table : tables) fullest_first.emplace(values_on(table), table);
  std::vector<Report> reports;
  for (const auto& entry : fullest_first) {
    const auto same = std::ranges::find_if(reports, [&](const Report& each) { return is_of(each, entry.second); });
    (same == reports.end() ? reports.emplace_back() : *same).tables.push_back(entry.second);
  }
  std::ranges::sort(reports, {}, &Report::file);
  return reports;
}

// Phones number their screenshots: "IMG_0412.PNG" is the pattern "IMG_#.PNG" and the number 412.
std::pair<std::string, std::int64_t> pattern_and_number(const std::string& file) {
  constexpr std::size_t kLongestCounter = 6;
  const std::size_t end = file.find_last_of("0123456789", file.rfind('.')) + 1;
  const std::size_t start = end == 0 ? 0 : file.find_last_not_of("0123456789", end - 1) + 1;
  if (end == start || end - start > kLongestCounter) return {file, 0};
  return {file.substr(0, start) + "#" + file.substr(end), std::stoll(file.substr(start, end - start))};
}

struct Taken {
  CapturedScreen screen;
  Report* report = nullptr;  // set for a table
  std::int64_t order = 0;
};

// False when the captures carry no common order.
bool sort_by_capture(std::vector<Taken>& sequence) {
  const bool dated =
      std::ranges::all_of(sequence, [](const Taken& each) { return time_taken(*each.screen.capture).has_value(); });
  std::set<std::string> patterns;
  for (Taken& each : sequence) {
    const auto [pattern, number] = pattern_and_number(each.screen.file());
    each.order = dated ? time_taken(*each.screen.capture)->time_since_epoch().count() : number;
    patterns.insert(pattern);
  }
  std::ranges::sort(sequence, {}, &Taken::order);
  return (dated || patterns.size() == 1) && std::ranges::adjacent_find(sequence, {}, &Taken::order) == sequence.end();
}

// Pairs the panels of one kind with the reports.
template <class Content>
class Pairing {
 public:
  using Part = Captured<Content>;

  Pairing(Reports& result, std::vector<Part> Report::* panels, std::span<const CapturedScreen> stray_overviews)
      : result_(result), panels_(panels), stray_overviews_(stray_overviews) {}

  void pair(const std::vector<Part>& panels, const ReportCorrections& typed) {
    std::map<std::string, std::vector<Part>> by_folder;
    for (const Part& panel : panels) {
      if (Report* report = certain_report(panel, typed)) {
        (report->*panels_).push_back(panel);
      } else {
        by_folder[folder_of(panel.file())].push_back(panel);
      }
    }
    for (const auto& [folder, loose] : by_folder) pair_in_folder(folder, loose);
  }

 private:
  Report* certain_report(const Part& panel, const ReportCorrections& typed) const {
    const bool is_named =
        std::ranges::any_of(typed.with, [&](const std::string& name) { return names_file(name, panel.file()); });
    const auto found = std::ranges::find_if(result_.reports, [&](const Report& report) {
      const bool is_the_typed_one = typed.file.empty() ? result_.reports.size() == 1 : report.has_file(typed.file);
      return report.has_file(panel.file()) || (is_named && is_the_typed_one);
    });
    return found == result_.reports.end() ? nullptr : &*found;
  }

  void pair_in_folder(const std::string& folder, const std::vector<Part>& loose) {
    std::vector<Taken> tables;
    std::set<Report*> neighbours;
    for (Report& report : result_.reports) {
      for (const Table& table : report.tables) {
        if (folder_of(table.file()) != folder) continue;
        tables.push_back({table, &report});
        neighbours.insert(&report);
      }
    }
    const bool another_report_shows = std::ranges::any_of(
        stray_overviews_, [&](const CapturedScreen& each) { return folder_of(each.file()) == folder; });
    if (neighbours.size() == 1 && !another_report_shows && attach(**neighbours.begin(), loose)) return;
    if (neighbours.size() > 1 && !another_report_shows && pair_by_turns(tables, loose)) return;

    std::map<Report*, std::vector<Part>> by_sitting;
    for (const Part& panel : loose) by_sitting[report_of_sitting(panel)].push_back(panel);
    for (const auto& [report, panels] : by_sitting) {
      if (report != nullptr && attach(*report, panels)) {
        report->paired_by_order = true;
      } else {
        result_.unpaired.append_range(panels);
      }
    }
  }

  bool fit_together(const Report& report, std::vector<Part> panels) const {
    panels.append_range((report.*panels_));
    return could_be_one_panel(panels);
  }

  bool attach(Report& report, const std::vector<Part>& panels) const {
    if (!fit_together(report, panels)) return false;
    (report.*panels_).append_range(panels);
    return true;
  }

  // When every report has its panel, and they were taken strictly by turns.
  bool pair_by_turns(std::vector<Taken> sequence, const std::vector<Part>& loose) const {
    for (const Part& panel : loose) sequence.push_back({panel});
    if (!sort_by_capture(sequence)) return false;
    std::vector<Report*> reports;
    std::vector<std::vector<Part>> panels;
    for (auto each = sequence.begin(); each != sequence.end(); ++each) {
      const bool new_run = each == sequence.begin() || each[-1].report != each->report;
      if (new_run && each->report != nullptr) reports.push_back(each->report);
      if (new_run && each->report == nullptr) panels.emplace_back();
      if (each->report == nullptr) panels.back().push_back({each->screen});
    }
    // A popup opens from its table, so it cannot come first.
    const bool starts_right = sequence.front().report != nullptr || !std::is_same_v<Content, ocr::ReportSpecial>;
    const bool ends_right = (sequence.front().report == nullptr) != (sequence.back().report == nullptr);
    const bool each_once = std::set(reports.begin(), reports.end()).size() == reports.size();
    if (!starts_right || !ends_right || !each_once || reports.size() != panels.size()) return false;
    for (std::size_t i = 0; i < reports.size(); ++i) {
      if (!fit_together(*reports[i], panels[i])) return false;
    }
    for (std::size_t i = 0; i < reports.size(); ++i) reports[i]->paired_by_order |= attach(*reports[i], panels[i]);
    return true;
  }

  Report* report_of_sitting(const Part& panel) const {
    const auto taken = time_taken(*panel.capture);
    // A capture without a time may have been taken at any.
    const auto within = [&](auto span, bool undated) {
      return [=](const CapturedScreen& other) {
        const auto time = time_taken(*other.capture);
        return taken && time ? std::chrono::abs(*time - *taken) <= span : undated;
      };
    };
    if (std::ranges::any_of(stray_overviews_, within(kAnotherSitting, true))) return nullptr;
    Report* found = nullptr;
    for (Report& report : result_.reports) {
      if (std::ranges::none_of(report.tables, within(kAnotherSitting, true))) continue;
      if (found != nullptr || std::ranges::none_of(report.tables, within(kOneSitting, false))) return nullptr;
      found = &report;
    }
    return found;
  }

  Reports& result_;
  std::vector<Part> Report::* panels_;
  std::span<const CapturedScreen> stray_overviews_;
};

// An overview's squads are the sums of its report's tiles. Returns those that belong to no report here.
std::vector<CapturedScreen> place_overviews(std::vector<Report>& reports, std::span<const CapturedScreen> screens) {
  std::vector<CapturedScreen> strays;
  for (const auto& overview : showing<ocr::ReportOverview>(screens)) {
    std::vector<Report*> possible;
    for (Report& report : reports) {
      const auto differs = [&](Column column) {
        const auto& squad = overview->counts[column][ocr::OverviewRow::Troops];
        const auto tiles = report.troops(column);
        return squad && tiles && *tiles != *squad;
      };
      if (std::ranges::none_of(kEvery<Column>, differs)) possible.push_back(&report);
    }
    const bool placed =
        possible.size() == 1 && (possible[0]->overviews.empty() || agreement(possible[0]->overviews.front(), overview));
    if (placed) possible[0]->overviews.push_back(overview);
    if (!placed && possible.size() <= 1) strays.push_back(overview);
  }
  return strays;
}

}  // namespace

bool names_file(std::string_view typed, const std::string& file) {
  // A name that is not UTF-8 reaches the corrections file with replacement characters.
  return !typed.empty() && (Json(file).line() == Json(typed).line() || typed.ends_with("/" + file));
}

std::vector<CapturedScreen> Report::screens() const {
  std::vector<CapturedScreen> all(tables.begin(), tables.end());
  all.append_range(overviews);
  all.append_range(comparisons);
  all.append_range(popups);
  return all;
}

bool Report::has_file(std::string_view name) const {
  return std::ranges::any_of(tables, [&](const Table& table) { return names_file(name, table.file()); });
}

std::optional<ReadValue<Percent>> Report::bonus(Column column, TroopClass line, Stat stat) const {
  return first_read(tables, [=](const ocr::ReportStats& table) { return table.bonuses[column][line][stat]; });
}

std::optional<ocr::BattleRole> Report::role() const {
  return first_value(overviews, [](const ocr::ReportOverview& overview) { return overview.role; });
}

std::optional<ocr::Opponent> Report::opponent() const {
  return first_value(tables, [](const ocr::ReportStats& table) { return table.opponent; });
}

std::optional<Troops> Report::troops(Column column) const {
  Troops sum;
  for (const TroopClass line : kEvery<TroopClass>) {
    const auto count = tile(column, line, &ocr::TroopTile::count);
    const auto has_tile = [&](const Table& table) { return table->troops[column][line].count.is_shown(); };
    if (!count && std::ranges::any_of(tables, has_tile)) return std::nullopt;
    if (count) sum += count->value;
  }
  return sum.value > 0 ? std::optional(sum) : std::nullopt;
}

Reports gather_reports(std::span<const CapturedScreen> screens, const ReportCorrections& typed) {
  Reports result{.reports = group_tables(showing<ocr::ReportStats>(screens))};
  const std::vector<CapturedScreen> strays = place_overviews(result.reports, screens);
  Pairing<ocr::ReportHeroes>(result, &Report::comparisons, strays).pair(showing<ocr::ReportHeroes>(screens), typed);
  Pairing<ocr::ReportSpecial>(result, &Report::popups, strays).pair(showing<ocr::ReportSpecial>(screens), typed);
  return result;
}

}  // namespace shardwise
