#include "app/import.h"

#include "app/roadmap.h"
#include "app/saved_account.h"
#include "report/findings.h"

namespace shardwise::app {

Answer import_account(const Source& source, const std::string& earlier_account, Context& context) {
  Findings findings{.source = load_account(source, {}, context)};
  const Account& account = findings.source.account;
  findings.changes = changes_since(earlier_account, account, source);
  findings.checklist =
      account.owned_heroes().empty() ? make_checklist(account) : checklist_for(account, make_roadmap(account));
  return {findings_json(findings),
          import_summary(findings),
          {{std::string(kAccountFileName), saved_account_text(account, source.id)}}};
}

}  // namespace shardwise::app
