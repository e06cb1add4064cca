#include "ingest/reports/reports.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "ingest/reports/comparison.h"
#include "support/json_output.h"

namespace shardwise {
namespace {

using ocr::Screen;
using ocr::Side;
using namespace std::chrono_literals;

// Two captures of a table are of one report when this many figures agree and none differs.
constexpr int kFiguresThatIdentify = 4;
// A panel is taken within a sitting of its table, and other reports must be well outside it.
constexpr auto kOneSitting = 3min;
constexpr auto kAnotherSitting = 15min;

// What a shot says, under keys that do not depend on how far it was scrolled.
using Facts = std::map<std::string, ocr::Value>;

Facts facts_of(const Shot& shot) {
  Facts facts;
  if (shot.screen() != Screen::ReportHeroes) {
    for (const ocr::Field* field : shot.all_fields()) {
      if (field->value() != nullptr && field->key.find(".unknown.") == std::string::npos) {
        facts.emplace(field->key, field->number() ? ocr::Value(*field->number()) : *field->value());
      }
    }
    return facts;
  }
  for (const Side side : kEvery<Side>) {
    for (const SeenLeader& leader : leaders_in(shot, side)) {
      if (!leader.troop_class) continue;
      if (leader.hero != nullptr) facts.emplace(table_key(side, *leader.troop_class, "hero"), leader.hero->key);
      if (leader.step) facts.emplace(table_key(side, *leader.troop_class, "step"), double(leader.step->value));
      if (leader.widget) facts.emplace(table_key(side, *leader.troop_class, "widget"), double(leader.widget->value));
    }
  }
  return facts;
}

// How many telling facts the two share, or nothing if they contradict each other.
std::optional<int> agreement(const Facts& a, const Facts& b) {
  int shared = 0;
  for (const auto& [key, value] : a) {
    const auto other = b.find(key);
    if (other == b.end()) continue;
    if (other->second != value) return std::nullopt;
    if (!key.ends_with("tier") && !key.ends_with("truegold") && !key.ends_with("share")) ++shared;
  }
  return shared;
}

bool could_be_one_panel(const std::vector<Shot>& shots) {
  Facts all;
  // "No Special Stats Bonuses" has no row to contradict another popup's with.
  const auto is_empty_popup = [](const Shot& shot) { return shot.is_true("none"); };
  if (std::ranges::any_of(shots, is_empty_popup) && !std::ranges::all_of(shots, is_empty_popup)) return false;
  return std::ranges::all_of(shots, [&](const Shot& shot) {
    Facts facts = facts_of(shot);
    const bool agrees = agreement(facts, all).has_value();
    all.merge(facts);
    return agrees;
  });
}

std::vector<Report> group_tables(std::vector<Shot> tables) {
  std::ranges::stable_sort(tables, std::greater{}, [](const Shot& shot) {
    return std::ranges::count_if(shot.panel->fields, [](const ocr::Field& field) { return field.value() != nullptr; });
  });
  std::vector<Report> reports;
  std::vector<Facts> known;
  for (const Shot& table : tables) {
    Facts facts = facts_of(table);
    const auto same =
        std::ranges::find_if(known, [&](const Facts& each) { return agreement(facts, each) >= kFiguresThatIdentify; });
    if (same == known.end()) {
      reports.push_back({.tables = {table}});
      known.push_back(std::move(facts));
    } else {
      reports[same - known.begin()].tables.push_back(table);
      same->merge(facts);
    }
  }
  std::ranges::sort(reports, {}, &Report::file);
  return reports;
}

std::string folder_of(const Shot& shot) { return std::filesystem::path(shot.file()).parent_path().string(); }

bool names_file(std::string_view typed, const Shot& shot) {
  // A name that is not UTF-8 reaches the corrections file with replacement characters.
  return Json(shot.file()).line() == Json(typed).line() || typed.ends_with("/" + shot.file());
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
  Shot shot;
  Report* report = nullptr;  // set for a table
  std::int64_t order = 0;
};

// False when the captures carry no common order.
bool sort_by_capture(std::vector<Taken>& sequence) {
  const bool dated =
      std::ranges::all_of(sequence, [](const Taken& each) { return time_taken(*each.shot.capture).has_value(); });
  std::set<std::string> patterns;
  for (Taken& each : sequence) {
    const auto [pattern, number] = pattern_and_number(each.shot.file());
    each.order = dated ? time_taken(*each.shot.capture)->time_since_epoch().count() : number;
    patterns.insert(pattern);
  }
  std::ranges::sort(sequence, {}, &Taken::order);
  return (dated || patterns.size() == 1) && std::ranges::adjacent_find(sequence, {}, &Taken::order) == sequence.end();
}

// Pairs the panels of one kind with the reports.
class Pairing {
 public:
  Pairing(Reports& result, std::vector<Shot> Report::* panels, std::span<const Shot> stray_overviews)
      : result_(result), panels_(panels), stray_overviews_(stray_overviews) {}

  void pair(const std::vector<Shot>& panels, const ReportCorrections& typed) {
    std::map<std::string, std::vector<Shot>> by_folder;
    for (const Shot& panel : panels) {
      if (Report* report = certain_report(panel, typed)) {
        (report->*panels_).push_back(panel);
      } else {
        by_folder[folder_of(panel)].push_back(panel);
      }
    }
    for (const auto& [folder, loose] : by_folder) pair_in_folder(folder, loose);
  }

 private:
  Report* certain_report(const Shot& panel, const ReportCorrections& typed) const {
    const bool is_named =
        std::ranges::any_of(typed.with, [&](const std::string& name) { return names_file(name, panel); });
    const auto found = std::ranges::find_if(result_.reports, [&](const Report& report) {
      const bool is_the_typed_one = typed.file.empty() ? result_.reports.size() == 1 : report.has_file(typed.file);
      return report.has_file(panel.file()) || (is_named && is_the_typed_one);
    });
    return found == result_.reports.end() ? nullptr : &*found;
  }

  void pair_in_folder(const std::string& folder, const std::vector<Shot>& loose) {
    std::vector<Taken> tables;
    std::set<Report*> neighbours;
    for (Report& report : result_.reports) {
      for (const Shot& table : report.tables) {
        if (folder_of(table) != folder) continue;
        tables.push_back({table, &report});
        neighbours.insert(&report);
      }
    }
    const bool another_report_shows = std::ranges::find(stray_overviews_, folder, folder_of) != stray_overviews_.end();
    if (neighbours.size() == 1 && !another_report_shows && attach(**neighbours.begin(), loose)) return;
    if (neighbours.size() > 1 && !another_report_shows && pair_by_turns(tables, loose)) return;

    std::map<Report*, std::vector<Shot>> by_sitting;
    for (const Shot& panel : loose) by_sitting[report_of_sitting(panel)].push_back(panel);
    for (const auto& [report, panels] : by_sitting) {
      if (report != nullptr && attach(*report, panels)) {
        report->paired_by_order = true;
      } else {
        result_.unpaired.insert(result_.unpaired.end(), panels.begin(), panels.end());
      }
    }
  }

  bool fit_together(const Report& report, std::vector<Shot> panels) const {
    panels.insert(panels.end(), (report.*panels_).begin(), (report.*panels_).end());
    return could_be_one_panel(panels);
  }

  bool attach(Report& report, const std::vector<Shot>& panels) const {
    if (!fit_together(report, panels)) return false;
    (report.*panels_).insert((report.*panels_).end(), panels.begin(), panels.end());
    return true;
  }

  // When every report has its panel, and they were taken strictly by turns.
  bool pair_by_turns(std::vector<Taken> sequence, const std::vector<Shot>& loose) const {
    for (const Shot& panel : loose) sequence.push_back({panel});
    if (!sort_by_capture(sequence)) return false;
    std::vector<Report*> reports;
    std::vector<std::vector<Shot>> panels;
    for (auto each = sequence.begin(); each != sequence.end(); ++each) {
      const bool new_run = each == sequence.begin() || each[-1].report != each->report;
      if (new_run && each->report != nullptr) reports.push_back(each->report);
      if (new_run && each->report == nullptr) panels.emplace_back();
      if (each->report == nullptr) panels.back().push_back(each->shot);
    }
    // A popup opens from its table, so it cannot come first.
    const bool starts_right = sequence.front().report != nullptr || panels_ != &Report::popups;
    const bool ends_right = (sequence.front().report == nullptr) != (sequence.back().report == nullptr);
    const bool each_once = std::set(reports.begin(), reports.end()).size() == reports.size();
    if (!starts_right || !ends_right || !each_once || reports.size() != panels.size()) return false;
    for (std::size_t i = 0; i < reports.size(); ++i) {
      if (!fit_together(*reports[i], panels[i])) return false;
    }
    for (std::size_t i = 0; i < reports.size(); ++i) reports[i]->paired_by_order |= attach(*reports[i], panels[i]);
    return true;
  }

  Report* report_of_sitting(const Shot& panel) const {
    const auto taken = time_taken(*panel.capture);
    // A capture without a time may have been taken at any.
    const auto within = [&](auto span, bool undated) {
      return [=](const Shot& other) {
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
  std::vector<Shot> Report::* panels_;
  std::span<const Shot> stray_overviews_;
};

// An overview's squads are the sums of its report's tiles. Returns those that belong to no report here.
std::vector<Shot> place_overviews(std::vector<Report>& reports, const std::vector<Shot>& overviews) {
  std::vector<Shot> strays;
  for (const Shot& overview : overviews) {
    std::vector<Report*> possible;
    for (Report& report : reports) {
      const auto differs = [&](Side side) {
        const auto squad = overview.integer(fmt::format("{}.troops", name_of(side)));
        const auto tiles = report.troops(side);
        return squad && tiles && tiles->value != *squad;
      };
      if (std::ranges::none_of(kEvery<Side>, differs)) possible.push_back(&report);
    }
    const bool placed = possible.size() == 1 && (possible[0]->overviews.empty() ||
                                                 could_be_one_panel({possible[0]->overviews.front(), overview}));
    if (placed) possible[0]->overviews.push_back(overview);
    if (!placed && possible.size() <= 1) strays.push_back(overview);
  }
  return strays;
}

}  // namespace

std::string table_key(Side side, TroopClass line, std::string_view part) {
  return fmt::format("{}.{}.{}", name_of(side), name_of(line), part);
}

std::vector<Shot> Report::shots() const {
  std::vector<Shot> all;
  for (const auto* panels : {&tables, &overviews, &comparisons, &popups})
    all.insert(all.end(), panels->begin(), panels->end());
  return all;
}

bool Report::has_file(std::string_view name) const {
  return std::ranges::any_of(tables, [&](const Shot& table) { return names_file(name, table); });
}

std::optional<Troops> Report::troops(Side side) const {
  Troops sum;
  for (const TroopClass line : kEvery<TroopClass>) {
    const std::string key = table_key(side, line, "count");
    const auto count = first_number(tables, key);
    const auto has_tile = [&](const Shot& table) { return table.panel->find(key) != nullptr; };
    if (!count && std::ranges::any_of(tables, has_tile)) return std::nullopt;
    sum += {static_cast<std::int64_t>(count.value_or(0))};
  }
  return sum.value > 0 ? std::optional(sum) : std::nullopt;
}

Reports gather_reports(std::span<const Shot> shots, const ReportCorrections& typed) {
  Reports result{.reports = group_tables(shots_showing(shots, Screen::ReportStats))};
  const std::vector<Shot> strays = place_overviews(result.reports, shots_showing(shots, Screen::ReportOverview));
  Pairing(result, &Report::comparisons, strays).pair(shots_showing(shots, Screen::ReportHeroes), typed);
  Pairing(result, &Report::popups, strays).pair(shots_showing(shots, Screen::ReportSpecial), typed);
  return result;
}

}  // namespace shardwise
