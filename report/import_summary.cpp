#include "report/import_summary.h"

#include "account/account_file.h"
#include "game/wording.h"
#include "report/template.h"

namespace shardwise {
namespace {

Json file_json(const FileVerdict& file) {
  return Json::object({{"file", file.file}, {"screen", file.screen}, {"verdict", file.use}, {"note", file.note}});
}

Json value_json(const AuditValue& value) {
  return Json::object({{"key", value.key},
                       {"label", value.label},
                       {"shown", value.shown},
                       {"origin", value.provenance.origin},
                       {"file", value.provenance.file}});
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
  return Json::object(
      {{"key", change.key}, {"label", change.label}, {"before", change.before}, {"after", change.after}});
}

Json item_json(const ChecklistItem& item) {
  Json json = wording_json(item.assumption);
  if (item.impact)
    json.set("changes_advice", item.impact->changes_advice).set("regret_percent", item.impact->regret_percent);
  return json;
}

}  // namespace

Checklist checklist_for(const Account& account, const Roadmap& roadmap) {
  std::vector<AssumptionImpact> impacts;
  for (const Doubt& doubt : roadmap.doubts) {
    if (doubt.kind != DoubtKind::Assumption) continue;
    impacts.push_back({doubt.id, doubt.regret.points, doubt.changes_plan, doubt.strength_swing.points});
  }
  return make_checklist(account, impacts);
}

Json import_json(const ImportSummary& summary) {
  const Import& imported = summary.imported;
  return Json::object({{"folder", summary.folder},
                       {"account_file", summary.account_file},
                       {"files", Json::array(imported.files, file_json)},
                       {"values", Json::array(imported.values, value_json)},
                       {"conflicts", Json::array(imported.conflicts, conflict_json)},
                       {"warnings", Json::array(imported.warnings)},
                       {"known", Json::array(summary.checklist.known)},
                       {"assumed", Json::array(summary.checklist.assumed, item_json)},
                       {"next_screenshot", summary.checklist.next_screenshot},
                       {"changes", summary.changes ? Json::array(*summary.changes, change_json) : Json()}});
}

std::string import_text(const ImportSummary& summary) {
  Json heroes = Json::array();
  for (const AuditValue& value : summary.imported.values) {
    if (value.group == AuditGroup::Heroes && value.provenance.origin != Origin::Assumed) heroes.push(value_json(value));
  }
  const auto file_view = [](const FileVerdict& file) { return file_json(file).set("verdict", title_text(file.use)); };
  const auto item_view = [](const ChecklistItem& item) {
    const bool costs = item.impact && item.impact->regret_percent > 0;
    return item_json(item).set("regret", costs ? percent_text({item.impact->regret_percent}) : "");
  };
  return render("import/summary.txt", import_json(summary)
                                          .set("heroes", std::move(heroes))
                                          .set("files", Json::array(summary.imported.files, file_view))
                                          .set("assumed_items", Json::array(summary.checklist.assumed, item_view))
                                          .set("unchanged", summary.changes && summary.changes->empty()));
}

}  // namespace shardwise
