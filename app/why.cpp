#include "app/why.h"

#include "report/roadmap/why_view.h"

namespace shardwise::app {

Answer why(const WhyRequest& request, Context& context) {
  const Account account = load_account(request.source, request.overrides, context).account;
  const Explanation explanation = explain(account, request.plan, request.hero, context.progress);
  return {explanation_json(explanation, account), explanation_text(explanation, account)};
}

}  // namespace shardwise::app
