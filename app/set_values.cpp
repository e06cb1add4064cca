#include "app/set_values.h"

#include <algorithm>

#include "account/account_file.h"
#include "account/fields.h"
#include "app/saved_account.h"
#include "benchmark/strength/scorer.h"
#include "ingest/files/folder_contents.h"
#include "ingest/reports/reports.h"
#include "report/account_words.h"
#include "report/template.h"
#include "report/terminal_words.h"
#include "report/upgrades/receipt_words.h"
#include "support/text.h"

namespace shardwise::app {
namespace {

struct Edited {
  OutputFile file;
  std::string place;
  std::vector<Setting> typed;
};

Corrections corrections_in(const CorrectionList& list) {
  return parse_corrections(list.text(), std::string(kCorrectionsFileName));
}

// What is said of a report must hold for that report, and must not pass to one that is added later.
void tie_to_report(CorrectionList& list, const Source& folder, Context& context) {
  if (list.lacks_report_file()) {
    CorrectionList others = list;
    others.unset("report");
    const auto peel = import_with(folder, corrections_in(others), context).peel;
    if (!peel) throw InputError(say("set.no_report", Json::object({{"source", folder.name}})));
    list.set({{"report.file", peel->file}});
  }
  const std::string file = corrections_in(list).report.file;
  const std::vector<Capture> captures = read_captures(folder, context);
  const std::vector<Report> reports = gather_reports(screens_of(captures)).reports;
  if (std::ranges::none_of(reports, [&](const Report& report) { return report.has_file(file); })) {
    throw InputError(say("set.not_a_report", Json::object({{"file", file}})));
  }
}

void check_mine(const CorrectionList& list, const Source& folder, Context& context) {
  const Import imported = import_with(folder, corrections_in(list), context);
  if (std::ranges::contains(imported.warnings, RemarkKind::MineNotFound, &Remark::kind)) {
    throw InputError(say("set.not_a_screenshot", Json::object({{"file", imported.mine}})));
  }
}

InputFile corrections_file_of(const Source& folder) {
  return contents_of(folder).corrections.value_or(file_in_memory(std::string(kCorrectionsFileName), ""));
}

Edited set_in_folder(const Source& folder, const SetRequest& request, Context& context) {
  const InputFile file = corrections_file_of(folder);
  const std::string place = place_of(folder, file);
  CorrectionList list(text_of(folder, file), place);
  for (const std::string& key : request.unset) list.unset(key);
  std::vector<Setting> typed;
  std::ranges::transform(request.settings, std::back_inserter(typed), parse_setting);
  list.set(typed);
  const bool about_report = std::ranges::any_of(typed, is_report_key, &Setting::key);
  if (about_report) tie_to_report(list, folder, context);
  // Only the screenshots can refuse these: they know the report's figures, and the stars that cap a skill.
  const auto is_of_skills = [](const Setting& each) { return folded(each.key).ends_with(".skills"); };
  if (about_report || std::ranges::any_of(typed, is_of_skills)) import_with(folder, corrections_in(list), context);
  if (std::ranges::any_of(typed, is_mine_key, &Setting::key)) check_mine(list, folder, context);
  return {{file.name, list.text()}, place, CorrectionList(list.text(), place).settings()};
}

// A file that a person typed stays as short as it was.
OutputFile rewritten(const Source& source, const Account& account, Context& context) {
  const std::string old_text = text_of(source);
  const bool is_saved = is_saved_account(old_text);
  const std::string text =
      is_saved ? saved_account_text(account, source_id_in(old_text)) : settings_json(typed_settings(account)).pretty();
  parse_account(text, source.name);
  if (is_saved) context.warnings.push_back(say("set.made_by_import", Json::object({{"source", source.name}})));
  return {source.files.front().name, text};
}

Edited set_in_account(const Source& source, const SetRequest& request, Context& context) {
  Account account = parse_account(text_of(source), source.name);
  for (const std::string& key : request.unset) forget(account, key);
  apply_settings(account, request.settings, source.files.front().name);
  const bool changes = !request.settings.empty() || !request.unset.empty();
  return {changes ? rewritten(source, account, context) : OutputFile{}, source.name, typed_settings(account)};
}

OutputFile corrections_after(const Receipt& receipt, const Source& folder) {
  const InputFile file = corrections_file_of(folder);
  CorrectionList list(text_of(folder, file), place_of(folder, file));
  for (const Assignment& left : receipt.left) list.set({setting_of(left)});
  for (const Bought& bought : receipt.bought) {
    // No screen shows these, so nothing could tell whether a later report's figures hold them.
    if (bought.field.kind == FieldKind::Governor || bought.field.kind == FieldKind::Charm) {
      list.set({setting_of({bought.field, bought.to})});
    } else {
      list.add_purchase({bought.field, bought.to});
    }
  }
  return {file.name, list.text()};
}

double score_of(const Holdings& holdings) { return Scorer(holdings, {}).score(Build(holdings)); }

Json line_view(const Setting& setting) {
  constexpr std::string_view kBought = "bought.";
  const bool is_bought = setting.key.starts_with(kBought);
  const auto id = field_at(setting.key.substr(is_bought ? kBought.size() : 0));
  return Json::object({{"label", id ? label_of(*id) : setting.key},
                       {"is_bought", is_bought},
                       {"shown", id ? shown_text(*id, parse_value(*id, setting.value)) : setting.value}});
}

}  // namespace

Answer set_values(const Source& source, const SetRequest& request, Context& context) {
  Edited edited = source.is_folder ? set_in_folder(source, request, context) : set_in_account(source, request, context);
  Answer answer{
      Json::object({{"file", edited.place}, {"values", settings_json(edited.typed)}}),
      render("set.txt", Json::object({{"file", edited.place}, {"values", Json::array(edited.typed, line_view)}}))};
  if (!request.settings.empty() || !request.unset.empty()) answer.files.push_back(std::move(edited.file));
  return answer;
}

Answer record_purchases(const Source& source, const std::vector<std::string>& purchases, Context& context) {
  const Account before = load_account(source, {}, context).account;
  std::vector<TypedValue> values;
  for (const std::string& typed : purchases) values.append_range(resolve_typed(parse_setting(typed)));
  Account after = before;
  const Receipt receipt =
      buy(after, values, source.is_folder ? std::string(kCorrectionsFileName) : source.files.front().name);
  const Percent gain = gain_between(score_of(before), score_of(after));
  const Words words = receipt_words(receipt, gain, source.is_folder);
  return {Json::object({{"gain_percent", gain}, {"words", to_json(words)}}),
          terminal_text(words, {}),
          {source.is_folder ? corrections_after(receipt, source) : rewritten(source, after, context)}};
}

}  // namespace shardwise::app
