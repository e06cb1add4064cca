#include "report/findings.h"

#include <algorithm>
#include <utility>

#include "account/fields.h"
#include "account/notation.h"
#include "game/wording.h"
#include "report/account_words.h"
#include "report/import/audit_lines.h"
#include "report/template.h"

namespace shardwise {
namespace {

Json file_json(const Import& source, const FileVerdict& verdict) {
  return Json::object({{"file", verdict.file},
                       {"screen", verdict.screen ? name_of(*verdict.screen) : ""},
                       {"verdict", verdict.use},
                       {"note", verdict_text(source, verdict, Audience::Owner)}});
}

Json change_json(const Change& change) {
  return Json::object({{"key", key_of(change.field)},
                       {"label", label_of(change.field)},
                       {"before", shown_text(change.field, change.before)},
                       {"after", shown_text(change.field, change.after)}});
}

Json item_json(const ChecklistItem& item) {
  Json json = assumption_json(item.assumption);
  if (item.impact)
    json.set("changes_advice", item.impact->changes_advice).set("regret_percent", item.impact->regret_percent);
  return json;
}

Json item_view(const ChecklistItem& item) {
  const bool matters = item.impact && item.impact->changes_advice;
  return item_json(item)
      .set("matters", matters)
      .set("regret", matters && item.impact->regret_percent > 0 ? percent_text({item.impact->regret_percent}) : "");
}

// Kinds of which there are many are counted, and the others listed.
std::vector<std::string> known_lines(const Checklist& checklist) {
  std::vector<std::string> lines;
  for (const KnownValues& known : checklist.known) {
    std::vector<std::string> origins;
    origins.reserve(known.origins.size());
    for (const Origin origin : known.origins) origins.push_back(say("import.origin", origin));
    const auto add = [&](const std::string& what) {
      lines.push_back(say("import.known.line", Json::object({{"what", what}, {"origins", listed(origins)}})));
    };
    const std::string counted = "import.known." + std::string(name_of(known.values.front().field.kind));
    if (has_sentence(counted)) {
      add(say(counted, Json::object({{"count", known.values.size()}})));
      continue;
    }
    for (const auto& [id, value] : known.values) add(label_of(id) + ": " + shown_text(id, value));
  }
  if (checklist.displayed_figures > 0) {
    lines.push_back(say("import.known.displayed", Json::object({{"count", checklist.displayed_figures}})));
  }
  return lines;
}

Json common_json(const Findings& findings, Audience audience, Json (*json_of_item)(const ChecklistItem&)) {
  const Checklist& checklist = findings.checklist;
  const auto conflict = [&](const Conflict& each) { return conflict_json(findings.source, each, audience); };
  return Json::object(
      {{"conflicts", Json::array(findings.source.conflicts, conflict)},
       {"known", Json::array(known_lines(checklist))},
       {"assumed", Json::array(checklist.assumed, json_of_item)},
       {"next_screenshot", checklist.next_screenshot ? words_of(*checklist.next_screenshot).screenshot : ""},
       {"changes", findings.changes ? Json::array(*findings.changes, change_json) : Json()}});
}

}  // namespace

Checklist checklist_for(const Account& account, const Roadmap& roadmap) {
  std::vector<AssumptionImpact> impacts;
  for (const Doubt& doubt : roadmap.doubts) {
    if (doubt.assumption) impacts.push_back({doubt.assumption->id, doubt.regret.points, doubt.changes_advice});
  }
  return make_checklist(account, impacts);
}

Json findings_json(const Findings& findings) {
  const Import& source = findings.source;
  return Json::object(
             {{"files", Json::array(source.files, [&](const FileVerdict& each) { return file_json(source, each); })},
              {"values", Json::array(audit_lines(source, Audience::Owner), line_json)},
              {"warnings", Json::array(source_warnings(source, Audience::Owner))}})
      .merge(common_json(findings, Audience::Owner, item_json));
}

Json findings_view(const Findings& findings, Audience audience) {
  return common_json(findings, audience, item_view)
      .set("set_command", set_command(findings.source, audience))
      .set("unchanged", findings.changes && findings.changes->empty());
}

std::vector<Question> checklist_questions(const Checklist& checklist) {
  std::vector<Question> questions;
  for (const ChecklistItem& item : checklist.assumed) {
    const AssumptionWords words = words_of(item.assumption);
    questions.push_back({say("import.question", Json::object({{"subject", words.subject}, {"assumed", words.assumed}})),
                         words.reason, key_to_settle(item.assumption), words.example, words.screenshot});
  }
  return questions;
}

std::string import_summary(const Findings& findings) {
  const Import& source = findings.source;
  Json heroes = Json::array();
  for (const AuditLine& line : audit_lines(source, Audience::Owner)) {
    if (line.group != AuditGroup::Heroes || line.origin == Origin::Assumed) continue;
    heroes.push(line_json(line).set("origin_text", say("import.origin", line.origin)));
  }
  const auto file_view = [&](const FileVerdict& each) {
    return file_json(source, each).set("use", say("import.use", each.use));
  };
  return render("import/summary.txt", findings_view(findings, Audience::Owner)
                                          .set("heroes", std::move(heroes))
                                          .set("files", Json::array(source.files, file_view)));
}

}  // namespace shardwise
