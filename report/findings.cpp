#include "report/findings.h"

#include "account/assumption_record.h"
#include "account/fields.h"
#include "account/notation.h"
#include "game/wording.h"
#include "report/account_words.h"
#include "report/template.h"

namespace shardwise {
namespace {

Json file_json(const FileVerdict& file) {
  return Json::object({{"file", file.file}, {"screen", file.screen}, {"verdict", file.use}, {"note", file.note}});
}

Json conflict_json(const Conflict& conflict) {
  const auto claim = [](const Conflict::Claim& each) {
    return Json::object({{"shown", each.shown}, {"file", each.file}});
  };
  return Json::object({{"label", conflict.label},
                       {"kept", claim(conflict.kept)},
                       {"dropped", claim(conflict.dropped)},
                       {"reason", conflict.reason}});
}

Json change_json(const Change& change) {
  return Json::object({{"key", key_of(change.field)},
                       {"label", label_of(change.field)},
                       {"before", shown_text(change.field, change.before)},
                       {"after", shown_text(change.field, change.after)}});
}

std::string known_text(const KnownValues& known) {
  const auto& [id, value] = known.values.front();
  return label_of(id) + ": " + shown_text(id, value);
}

Json item_json(const ChecklistItem& item) {
  Json json = assumption_json(item.assumption);
  if (item.impact)
    json.set("changes_advice", item.impact->changes_advice).set("regret_percent", item.impact->regret_percent);
  return json;
}

}  // namespace

Checklist checklist_for(const Account& account, const Roadmap& roadmap) {
  std::vector<AssumptionImpact> impacts;
  for (const Doubt& doubt : roadmap.doubts) {
    if (doubt.assumption) impacts.push_back({doubt.assumption->id, doubt.regret.points, doubt.changes_advice});
  }
  return make_checklist(account, impacts);
}

std::string next_screenshot_text(const Checklist& checklist) {
  return checklist.next_screenshot ? words_of(*checklist.next_screenshot).screenshot : "";
}

Json value_json(const AuditValue& value) {
  return Json::object({{"key", value.key},
                       {"label", value.held ? label_of(value.held->field) : value.label},
                       {"shown", value.held ? shown_text(value.held->field, value.held->value) : value.shown},
                       {"origin", value.provenance.origin},
                       {"file", value.provenance.file}});
}

Json assumption_view(const ChecklistItem& item) {
  const bool matters = item.impact && item.impact->changes_advice;
  return item_json(item)
      .set("setting", words_of(item.assumption).example)
      .set("matters", matters)
      .set("regret", matters && item.impact->regret_percent > 0 ? percent_text({item.impact->regret_percent}) : "");
}

Json findings_json(const Findings& findings) {
  const Import& source = findings.source;
  return Json::object({{"files", Json::array(source.files, file_json)},
                       {"values", Json::array(source.values, value_json)},
                       {"conflicts", Json::array(source.conflicts, conflict_json)},
                       {"warnings", Json::array(source.warnings)},
                       {"known", Json::array(findings.checklist.known, known_text)},
                       {"assumed", Json::array(findings.checklist.assumed, item_json)},
                       {"next_screenshot", next_screenshot_text(findings.checklist)},
                       {"changes", findings.changes ? Json::array(*findings.changes, change_json) : Json()}});
}

Json findings_view(const Findings& findings) {
  const auto file_view = [](const FileVerdict& file) {
    return file_json(file).set("use", title_text(file.use)).set("kind", file.use);
  };
  return findings_json(findings)
      .set("files", Json::array(findings.source.files, file_view))
      .set("assumed", Json::array(findings.checklist.assumed, assumption_view))
      .set("unchanged", findings.changes && findings.changes->empty());
}

std::string import_summary(const Findings& findings) {
  Json heroes = Json::array();
  for (const AuditValue& value : findings.source.values) {
    if (value.group == AuditGroup::Heroes && value.provenance.origin != Origin::Assumed) heroes.push(value_json(value));
  }
  return render("import/summary.txt", findings_view(findings).set("heroes", std::move(heroes)));
}

}  // namespace shardwise
