#include "app/audit.h"

#include "report/findings.h"
#include "report/import/audit_lines.h"

namespace shardwise::app {

Answer audit(const Source& source, Context& context) {
  const Import imported = import_source(source, context);
  const auto question_json = [](const Question& question) { return to_json(question); };
  return {audit_json(imported).set("questions",
                                   Json::array(checklist_questions(make_checklist(imported.account)), question_json))};
}

}  // namespace shardwise::app
