#include "ingest/reports/report_choice.h"

#include <fmt/format.h>

#include <algorithm>

#include "ingest/files/source.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

// Bonuses never fall, and buffs add less than this. A report further below another is an old one, or a Mystic Trial,
// where only some bonuses count.
constexpr double kShareOfTheBest = 0.6;

// A report that its own panels contradict is still worth its table.
std::optional<PeeledReport> peel_or_warn(const Report& report, const ReportCorrections& typed, const Account& account,
                                         const Panel& floor, Ledger& ledger) {
  PeeledReport peeled = peel_report(report, typed, account, floor);
  if (peeled.displayed.figures().empty()) return std::nullopt;
  if (peeled.peeled.faults.empty()) return peeled;
  const std::string fault = peeled.peeled.faults.front().message();
  if (typed.any && peel_report(report, {}, account, floor).peeled.faults.empty()) {
    throw InputError(fmt::format("{}: report: in {}, {}", kCorrectionsFileName, printable(report.file()), fault));
  }
  const bool has_panels = !report.comparisons.empty() || !report.popups.empty();
  ledger.warn(fmt::format("In {}, {}. {}", report.file(), fault,
                          has_panels
                              ? "Its Hero Comparison and popup were left out of the peel: is one of another report?"
                              : "The report was not used."));
  if (!has_panels) {
    remark_on(report, ledger, FileUse::NotUsed, "Does not peel: " + fault);
    return std::nullopt;
  }
  remark_on({.comparisons = report.comparisons, .popups = report.popups}, ledger, FileUse::NotUsed,
            "Does not fit the figures of " + report.file());
  return peel_or_warn({.tables = report.tables, .overviews = report.overviews}, typed, account, floor, ledger);
}

// The report that the corrections speak of, if they do and it is there.
const Report* typed_report(const std::vector<Report>& reports, const ReportCorrections& typed, Ledger& ledger) {
  if (!typed.any) return nullptr;
  if (typed.file.empty() && reports.size() == 1) return &reports.front();
  const auto named = std::ranges::find_if(reports, [&](const Report& report) { return report.has_file(typed.file); });
  if (named != reports.end()) return &*named;
  ledger.warn(
      typed.file.empty()
          ? "The corrections under \"report\" were not applied: say which report they are about with report.file"
          : fmt::format("The corrections under \"report\" were not applied: {} is not a report's Stat Bonuses "
                        "in this folder",
                        typed.file));
  return nullptr;
}

Percent mean_bonus(const PeeledReport& report) {
  Percent sum;
  for (const auto& figure : report.displayed.figures()) sum += report.peeled.vector[figure.line][figure.stat];
  return sum * (1.0 / static_cast<double>(report.displayed.figures().size()));
}

PeeledReport best_of(std::vector<PeeledReport> candidates) {
  const Percent highest = mean_bonus(*std::ranges::max_element(candidates, {}, mean_bonus));
  const auto time_of = [](const PeeledReport& each) { return time_taken(*each.report.tables.front().capture); };
  const bool dated =
      std::ranges::all_of(candidates, [&](const PeeledReport& each) { return time_of(each).has_value(); });
  return std::move(*std::ranges::max_element(candidates, {}, [&](const PeeledReport& each) {
    const auto day = dated ? std::chrono::floor<std::chrono::days>(*time_of(each)) : std::chrono::sys_days{};
    const int panels = (each.report.comparisons.empty() ? 0 : 1) + (each.report.popups.empty() ? 0 : 1);
    return std::tuple(mean_bonus(each) >= highest * kShareOfTheBest, each.displayed.figures().size(), day, panels,
                      mean_bonus(each));
  }));
}

}  // namespace

void remark_on(const Report& report, Ledger& ledger, FileUse use, const std::string& text) {
  for (const Shot& shot : report.shots()) ledger.remark(shot, use, text);
}

void credit(const PeeledReport& chosen, Ledger& ledger) {
  const Report& report = chosen.report;
  ledger.gave(report.tables.front(), fmt::format("{} displayed bonuses", chosen.displayed.figures().size()));
  for (const auto& figure : chosen.displayed.figures()) {
    const Shot* table = first_with(report.tables, table_key(ocr::Side::Left, figure.line, name_of(figure.stat)));
    if (table != nullptr && table->file() != report.file())
      ledger.gave(*table, "figures that " + report.file() + " lacks");
  }
  if (const std::vector<std::string>& missing = chosen.displayed.missing_keys(); !missing.empty()) {
    ledger.remark(report.tables.front(), FileUse::Used,
                  fmt::format("Type the rest as displayed, with `set`: {}=...", fmt::join(missing, "=... ")));
  }
  for (const Shot& shot : report.comparisons) ledger.gave(shot, "the leaders of " + report.file());
  for (const Shot& shot : report.popups) ledger.gave(shot, "the special bonuses of " + report.file());
  for (const Shot& shot : report.overviews) ledger.remark(shot, FileUse::Repeat, "The top of " + report.file());
  for (const Shot& shot : report.tables) ledger.remark(shot, FileUse::Repeat, "");
  if (chosen.no_owned_hero_fits) {
    ledger.warn(
        fmt::format("The figures of {} are too low for any of your heroes, so it is taken as a march without "
                    "heroes. If it is old, or a Mystic Trial, add a recent report against a player.",
                    report.file()));
  }
}

std::optional<PeeledReport> choose_report(const Reports& gathered, const ReportCorrections& typed,
                                          const Account& account, const Panel& floor, Ledger& ledger) {
  for (const Shot& panel : gathered.unpaired) {
    ledger.remark(
        panel, FileUse::NotUsed,
        gathered.reports.empty()
            ? "Its report's Stat Bonuses are missing"
            : "Which report it belongs to is not certain; put each report's screenshots in a subfolder of its own");
  }
  const Report* named = typed_report(gathered.reports, typed, ledger);
  std::vector<PeeledReport> candidates;
  for (const Report& report : gathered.reports) {
    if (named != nullptr && named != &report) continue;
    auto peeled = peel_or_warn(report, named != nullptr ? typed : ReportCorrections{}, account, floor, ledger);
    if (peeled) candidates.push_back(*std::move(peeled));
  }
  if (candidates.empty()) return std::nullopt;

  PeeledReport chosen = best_of(std::move(candidates));
  for (const Report& report : gathered.reports) {
    if (report.file() == chosen.report.file()) continue;
    remark_on(
        report, ledger, FileUse::NotUsed,
        fmt::format("The bonuses come from {}, which {}; to use this report, set report.file={}", chosen.report.file(),
                    named != nullptr ? "the corrections name" : "is fuller, newer or higher", report.file()));
  }
  return chosen;
}

}  // namespace shardwise
