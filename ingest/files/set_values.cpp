#include "ingest/files/set_values.h"

#include <algorithm>

#include "account/account_file.h"
#include "account/assumptions.h"
#include "account/fields.h"
#include "account/overwrite.h"
#include "ingest/merge.h"
#include "ingest/reports/reports.h"
#include "support/files.h"
#include "support/json_input.h"
#include "support/text.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;

void rewrite(RecordedValues& recorded, std::string_view old_text, const std::string& new_text) {
  const auto holds = [&](std::string_view mark) { return old_text.find(mark) != std::string_view::npos; };
  if (holds("//") || holds("/*")) recorded.kept_copy = keep_copy(recorded.file);
  write_file(recorded.file, new_text);
}

// What is said of a report must hold for that report, and must not pass to one that is added later.
void tie_to_report(CorrectionList& list, const fs::path& folder) {
  const std::vector<Capture> captures = PictureShelf().captures_of(list_folder(folder));
  const auto imported_with = [&](const CorrectionList& corrections) {
    return merge(captures, parse_corrections(corrections.text(), std::string(kCorrectionsFileName)));
  };
  if (list.lacks_report_file()) {
    CorrectionList others = list;
    others.unset("report");
    const auto peel = imported_with(others).peel;
    if (!peel) throw InputError(printable(folder.string()) + ": holds no report that this could be about");
    list.set({"report.file", peel->file});
  }
  const Corrections corrections = parse_corrections(list.text(), std::string(kCorrectionsFileName));
  const std::vector<Shot> shots = shots_of(captures);
  const std::vector<Report> reports = gather_reports(shots).reports;
  if (std::ranges::none_of(reports, [&](const Report& report) { return report.has_file(corrections.report.file); })) {
    throw InputError("report.file: " + printable(corrections.report.file) +
                     " is not a report's Stat Bonuses in this folder");
  }
  imported_with(list);
}

RecordedValues set_in_folder(const fs::path& folder, std::span<const std::string> settings,
                             std::span<const std::string> unset) {
  RecordedValues recorded{.file = corrections_path(folder)};
  const EditLock lock(recorded.file);
  std::error_code absent;
  const std::string old_text = fs::exists(recorded.file, absent) ? read_file(recorded.file) : "";
  CorrectionList list(old_text, printable(recorded.file.string()));
  for (const std::string& key : unset) list.unset(key);
  std::vector<Setting> typed;
  std::ranges::transform(settings, std::back_inserter(typed), parse_setting);
  // Naming another report drops what was said of the old one, so the name goes first.
  std::ranges::stable_partition(typed, [](const Setting& each) { return folded_key(each.key) == "report.file"; });
  for (const Setting& setting : typed) list.set(setting);
  if (std::ranges::any_of(typed, is_report_key, &Setting::key)) tie_to_report(list, folder);
  // Only the screenshots know the stars that cap these.
  if (std::ranges::any_of(typed, [](const Setting& each) { return folded(each.key).ends_with(".skills"); })) {
    merge(PictureShelf().captures_of(list_folder(folder)),
          parse_corrections(list.text(), std::string(kCorrectionsFileName)));
  }
  recorded.typed = CorrectionList(list.text(), printable(recorded.file.string())).settings();
  if (!settings.empty() || !unset.empty()) rewrite(recorded, old_text, list.text());
  return recorded;
}

RecordedValues set_in_account(const fs::path& path, std::span<const std::string> settings,
                              std::span<const std::string> unset) {
  const EditLock lock(path);
  const std::string old_text = read_file(path);
  Account account = parse_account(old_text, path);
  RecordedValues recorded{.file = path,
                          .is_imported_account = JsonInput::parse(old_text, "").find("provenance").has_value()};
  for (const std::string& key : unset) forget(account, key);
  apply_settings(account, settings, path.filename().string());
  recorded.typed = typed_settings(account);
  const Json json = recorded.is_imported_account ? account_json(account) : settings_json(recorded.typed);
  parse_account(json.pretty(), path);
  if (!settings.empty() || !unset.empty()) rewrite(recorded, old_text, json.pretty());
  return recorded;
}

}  // namespace

RecordedValues set_values(const fs::path& source, std::span<const std::string> settings,
                          std::span<const std::string> unset) {
  std::error_code absent;
  if (fs::is_directory(source, absent)) return set_in_folder(source, settings, unset);
  const fs::path folder = source.has_parent_path() ? source.parent_path() : ".";
  if (folded(source.filename().string()) == kCorrectionsFileName) return set_in_folder(folder, settings, unset);
  return set_in_account(source, settings, unset);
}

}  // namespace shardwise
