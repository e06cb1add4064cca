#include "ingest/reports/report_choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <tuple>
#include <utility>

#include "ingest/capture_time.h"
#include "ingest/files/source.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

// Bonuses never fall, and buffs add less than this. A report further below another is an old one.
constexpr double kShareOfTheBest = 0.6;

// A report that its own panels contradict is still worth its table.
std::optional<PeeledReport> peel_or_warn(const Report& report, const ReportCorrections& typed, const Account& account,
                                         const Panel& floor, MergeLog& log) {
  PeeledReport peeled = peel_report(report, typed, account, floor);
  if (peeled.displayed.figures().empty()) return std::nullopt;
  if (peeled.peeled.faults.empty()) return peeled;
  const NegativeRemainder fault = peeled.peeled.faults.front();
  if (typed.any && peel_report(report, {}, account, floor).peeled.faults.empty()) {
    throw InputError(
        fmt::format("{}: report: in {}, {}", kCorrectionsFileName, printable(report.file()), fault.message()));
  }
  if (report.comparisons.empty() && report.popups.empty()) {
    log.warn({.kind = RemarkKind::ReportLeftOut, .file = report.file(), .fault = fault});
    log.note(report.screens(), FileUse::NotUsed, {.kind = RemarkKind::DoesNotPeel, .fault = fault});
    return std::nullopt;
  }
  log.warn({.kind = RemarkKind::PanelsLeftOut, .file = report.file(), .fault = fault});
  log.note(Report{.comparisons = report.comparisons, .popups = report.popups}.screens(), FileUse::NotUsed,
           {RemarkKind::DoesNotFitFigures, report.file()});
  return peel_or_warn({.tables = report.tables, .overviews = report.overviews}, typed, account, floor, log);
}

// The report that the corrections speak of, if they do and it is there.
const Report* typed_report(const std::vector<Report>& reports, const ReportCorrections& typed, MergeLog& log) {
  if (!typed.any) return nullptr;
  if (typed.file.empty() && reports.size() == 1) return &reports.front();
  const auto named = std::ranges::find_if(reports, [&](const Report& report) { return report.has_file(typed.file); });
  if (named != reports.end()) return &*named;
  log.warn({typed.file.empty() ? RemarkKind::ReportNotNamed : RemarkKind::ReportNotFound, typed.file});
  return nullptr;
}

Percent mean_bonus(const PeeledReport& report) {
  Percent sum;
  for (const auto& figure : report.displayed.figures()) sum += report.peeled.vector[figure.line][figure.stat];
  return sum * (1.0 / static_cast<double>(report.displayed.figures().size()));
}

PeeledReport best_of(std::vector<PeeledReport> candidates) {
  const Percent highest = mean_bonus(*std::ranges::max_element(candidates, {}, mean_bonus));
  const auto day_of = [](const PeeledReport& each) { return day_taken(*each.report.tables.front().capture); };
  const bool dated =
      std::ranges::all_of(candidates, [&](const PeeledReport& each) { return day_of(each).has_value(); });
  return std::move(*std::ranges::max_element(candidates, {}, [&](const PeeledReport& each) {
    const auto day = dated ? *day_of(each) : std::chrono::sys_days{};
    const int panels = (each.report.comparisons.empty() ? 0 : 1) + (each.report.popups.empty() ? 0 : 1);
    return std::tuple(mean_bonus(each) >= highest * kShareOfTheBest, each.displayed.figures().size(), day, panels,
                      mean_bonus(each));
  }));
}

}  // namespace

void credit(const PeeledReport& chosen, MergeLog& log) {
  const Report& report = chosen.report;
  const std::string& file = report.file();
  log.note(file, FileUse::Used, {.kind = RemarkKind::GaveFigures, .figure = std::ssize(chosen.displayed.figures())});
  for (const auto& figure : chosen.displayed.figures()) {
    if (figure.provenance.origin != Origin::Read || figure.provenance.file == file) continue;
    log.note(figure.provenance.file, FileUse::Used, {RemarkKind::GaveMissingFigures, file});
  }
  if (!chosen.displayed.missing().empty()) {
    log.note(file, FileUse::Used, {.kind = RemarkKind::FiguresMissing, .fields = chosen.displayed.missing()});
  }
  for (const auto& each : report.comparisons) log.note(each.file(), FileUse::Used, {RemarkKind::GaveLeaders, file});
  for (const auto& each : report.popups) log.note(each.file(), FileUse::Used, {RemarkKind::GaveSpecials, file});
  for (const auto& each : report.overviews) log.note(each.file(), FileUse::Used, {RemarkKind::TopOfReport, file});
  for (const auto& each : report.tables) log.note(each.file(), FileUse::Repeat, {RemarkKind::Agrees});
  if (chosen.no_owned_hero_fits) log.warn({RemarkKind::MarchWithoutHeroes, file});
}

std::optional<PeeledReport> choose_report(const Reports& gathered, const ReportCorrections& typed,
                                          const Account& account, const Panel& floor, MergeLog& log) {
  log.note(gathered.unpaired, FileUse::NotUsed,
           {gathered.reports.empty() ? RemarkKind::TableMissing : RemarkKind::PairingUncertain});
  const Report* named = typed_report(gathered.reports, typed, log);
  std::vector<PeeledReport> candidates;
  for (const Report& report : gathered.reports) {
    if (named != nullptr && named != &report) continue;
    auto peeled = peel_or_warn(report, named != nullptr ? typed : ReportCorrections{}, account, floor, log);
    if (peeled) candidates.push_back(*std::move(peeled));
  }
  if (candidates.empty()) return std::nullopt;

  PeeledReport chosen = best_of(std::move(candidates));
  for (const Report& report : gathered.reports) {
    if (report.file() == chosen.report.file()) continue;
    log.note(report.screens(), FileUse::NotUsed,
             {named != nullptr ? RemarkKind::OtherReportNamed : RemarkKind::BetterReport, chosen.report.file()});
  }
  return chosen;
}

}  // namespace shardwise
