#include "ingest/corrections.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "account/account_file.h"
#include "account/fields.h"
#include "account/notation.h"
#include "account/typed_json.h"
#include "ingest/files/source.h"
#include "peel/buffs.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::string_view kBoughtKey = "bought";
constexpr std::string_view kReportFileKey = "report.file";
constexpr std::string_view kReportBuffsKey = "report.buffs";

void put_leaders(ReportCorrections& report, std::string_view text) {
  for (const std::string& name : split_at(text, ",/")) {
    if (folded(name) == "none") {
      report.other_leaders_vacant = true;
      continue;
    }
    const Hero& hero = hero_named(name);
    if (const auto other = std::exchange(report.leaders[hero.troop_class], hero.id)) {
      throw InputError(fmt::format("{} and {} both lead {}; a march has one hero a class", hero_of(*other).name,
                                   hero.name, name_of(hero.troop_class)));
    }
  }
}

void put_buff(ReportCorrections& report, const Buff& buff, std::string_view text) {
  const Percent size = parse_buff_size(buff, text);
  if (!report.buffs) report.buffs.emplace();
  report.buffs->push_back({&buff, size});
}

struct ReportField {
  std::string key;
  std::function<void(ReportCorrections&, std::string_view)> put;
};

std::vector<ReportField> report_fields() {
  using Report = ReportCorrections;
  std::vector<ReportField> fields{
      {std::string(kReportFileKey), [](Report& report, std::string_view text) { report.file = text; }},
      {"report.with", [](Report& report, std::string_view text) { report.with = split_at(text, ","); }},
      {"report.role", [](Report& report, std::string_view text) { report.role = parse_choice<Role>(text); }},
      {"report.leaders", put_leaders},
      {std::string(kReportBuffsKey), [](Report& report, std::string_view text) {
         if (folded(text) != "none") throw InputError("write none, or each buff as in report.buffs.city_attack=20");
         if (!report.buffs) report.buffs.emplace();
       }}};
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      fields.push_back({displayed_key(line, stat), [=](Report& report, std::string_view text) {
                          report.figures[line][stat] = parse_bonus(text, -99.9, kMaxBonusPoints);
                        }});
    }
  }
  for (const Buff& buff : buffs()) {
    fields.push_back({fmt::format("{}.{}", kReportBuffsKey, buff.key),
                      [&buff](Report& report, std::string_view text) { put_buff(report, buff, text); }});
  }
  return fields;
}

const ReportField& report_field(std::string_view typed_key) {
  static const std::vector<ReportField> kFields = report_fields();
  std::vector<std::string_view> keys;
  for (const ReportField& field : kFields) {
    if (folded_key(field.key) == folded_key(typed_key)) return field;
    keys.push_back(field.key);
  }
  throw InputError(unknown_key(typed_key, keys));
}

struct PlacedSetting {
  Setting setting;
  std::string place;
};

std::vector<PlacedSetting> report_values(const JsonInput& file) {
  std::vector<Leaf> leaves;
  for (const JsonInput& member : file.members()) {
    if (is_report_key(member.key())) collect_leaves(member, member.key(), leaves);
  }
  std::vector<PlacedSetting> values;
  for (const Leaf& leaf : leaves) {
    if (leaf.setting.value.empty() && folded(leaf.setting.key) == "report") continue;
    const std::string key = at_place(leaf.place.place(), [&] { return report_field(leaf.setting.key).key; });
    const auto same_key = [&](const PlacedSetting& value) { return value.setting.key == key; };
    if (std::ranges::any_of(values, same_key)) leaf.place.fail(key + " is given twice; keep one");
    if (!leaf.setting.value.empty()) values.push_back({{key, leaf.setting.value}, leaf.place.place()});
  }
  return values;
}

std::vector<TypedValue> purchases_in(const JsonInput& file) {
  for (const JsonInput& member : file.members()) {
    if (folded(member.key()).starts_with("bought.")) member.fail(R"(write purchases as "bought": {"petra.stars": 4})");
  }
  const auto section = file.find(kBoughtKey);
  return section ? typed_values(*section, {}) : std::vector<TypedValue>{};
}

std::string purchase_key(std::string_view key) { return fmt::format("{}.{}", kBoughtKey, key); }

bool contradict(const Setting& a, const Setting& b) {
  return field_at(a.key) && field_at(b.key) && contradicts(resolve_setting(a).front(), resolve_setting(b).front());
}

// The values in their plain spelling. Stars that are not typed may be anything, so they put no cap on skills here.
std::vector<Setting> checked(const std::vector<TypedValue>& values) {
  Account trial;
  for (const Hero& hero : heroes()) record(trial, {field::stars(hero.id), StarStep{StarStep::kMax}}, {Origin::Read});
  record_typed(trial, values, {Origin::Typed});
  check_calendar(trial, values);
  std::vector<Setting> settings;
  for (const FieldId id : account_fields()) {
    if (!trial.knows(id) || trial.provenance[id].origin != Origin::Typed) continue;
    const auto value = value_of(trial, id);
    if (value || id.kind == FieldKind::Locked) settings.push_back(setting_of({id, value.value_or(false)}));
  }
  return settings;
}

}  // namespace

std::string displayed_key(TroopClass line, Stat stat) {
  return fmt::format("report.{}.{}", name_of(line), name_of(stat));
}

bool is_report_key(std::string_view key) { return folded(split_at(key, ".").front()) == "report"; }

bool is_mine_key(std::string_view key) { return folded(key) == kMineKey; }

Corrections parse_corrections(std::string_view text, const std::string& file_name) {
  Corrections corrections;
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) return corrections;
  const JsonInput file = JsonInput::parse(text, file_name);
  check_format(file);
  corrections.values = typed_values(file, names("format", "report", kMineKey, kBoughtKey));
  corrections.bought = purchases_in(file);
  checked(corrections.values);
  if (const auto mine = file.find(kMineKey)) corrections.mine = text_of(*mine);
  for (const PlacedSetting& value : report_values(file)) {
    at_place(value.place, [&] { report_field(value.setting.key).put(corrections.report, value.setting.value); });
    corrections.report.any = true;
  }
  return corrections;
}

CorrectionList::CorrectionList(std::string_view text, const std::string& file_name) {
  const Corrections corrections = parse_corrections(text, file_name);
  settings_ = checked(corrections.values);
  if (!corrections.mine.empty()) settings_.push_back({std::string(kMineKey), corrections.mine});
  for (const TypedValue& value : corrections.bought) add_purchase(value.assignment);
  if (!corrections.report.any) return;
  for (const PlacedSetting& value : report_values(JsonInput::parse(text, file_name)))
    settings_.push_back(value.setting);
}

void CorrectionList::put(const Setting& resolved) {
  const auto old_file = std::ranges::find(settings_, kReportFileKey, &Setting::key);
  const bool another_report = resolved.key == kReportFileKey && old_file != settings_.end() && *old_file != resolved;
  std::erase_if(settings_, [&](const Setting& old) {
    const bool nested = old.key.starts_with(resolved.key + ".") || resolved.key.starts_with(old.key + ".");
    return old.key == resolved.key || old.key == purchase_key(resolved.key) || nested || contradict(resolved, old) ||
           (another_report && is_report_key(old.key));
  });
  settings_.push_back(resolved);
}

void CorrectionList::set(std::vector<Setting> typed) {
  // Naming another report drops what was said of the old one, so the name goes first.
  std::ranges::stable_partition(typed, [](const Setting& each) { return folded_key(each.key) == kReportFileKey; });
  std::vector<TypedValue> values;
  for (const Setting& setting : typed) {
    if (is_mine_key(setting.key)) {
      put({std::string(kMineKey), setting.value});
    } else if (is_report_key(setting.key)) {
      at_place(printable(setting.key), [&] {
        ReportCorrections trial;
        report_field(setting.key).put(trial, setting.value);
        put({report_field(setting.key).key, setting.value});
      });
    } else {
      values.append_range(resolve_typed(setting));
    }
  }
  for (const Setting& setting : checked(values)) put(setting);
}

void CorrectionList::add_purchase(const Assignment& bought) {
  const Setting setting = setting_of(bought);
  put({purchase_key(setting.key), setting.value});
}

void CorrectionList::unset(const std::string& typed_key) {
  std::vector<std::string> keys;
  if (is_mine_key(typed_key)) {
    keys = {std::string(kMineKey)};
  } else if (!is_report_key(typed_key)) {
    for (const FieldId id : fields_to_forget(typed_key))
      keys.insert(keys.end(), {key_of(id), purchase_key(key_of(id))});
  } else if (folded(typed_key) != "report") {
    keys = {at_place(printable(typed_key), [&] { return report_field(typed_key).key; })};
  }
  const auto removed = std::erase_if(settings_, [&](const Setting& old) {
    const auto covers = [&](const std::string& key) { return (old.key + ".").starts_with(key + "."); };
    return keys.empty() ? is_report_key(old.key) : std::ranges::any_of(keys, covers);
  });
  if (removed == 0) throw InputError(printable(typed_key) + ": no such value is recorded");
}

bool CorrectionList::lacks_report_file() const {
  return std::ranges::any_of(settings_, is_report_key, &Setting::key) &&
         !std::ranges::contains(settings_, kReportFileKey, &Setting::key);
}

std::string CorrectionList::text() const {
  std::vector<Setting> sorted = settings_;
  std::ranges::sort(sorted, {}, &Setting::key);
  return settings_json(sorted).pretty();
}

}  // namespace shardwise
