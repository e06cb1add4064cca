#include "app/upgrades.h"

#include "report/upgrades/compare_words.h"
#include "report/upgrades/upgrades_words.h"

namespace shardwise::app {

Answer upgrades(const Source& source, const Overrides& overrides, const PlanOptions& options, Context& context) {
  const Account account = load_account(source, overrides, context).account;
  const Upgrades plan = plan_upgrades(account, options, context.progress);
  return {upgrades_json(plan, account), upgrades_text(plan, account, source.name)};
}

Answer compare(const std::array<Source, 2>& sources, const std::array<Overrides, 2>& overrides,
               const PlanOptions& options, Context& context) {
  const Account first = load_account(sources[0], overrides[0], context).account;
  const Account second = load_account(sources[1], overrides[1], context).account;
  const Comparison comparison = compare_builds(first, second, options);
  const BuildNames names = build_names({sources[0].title, sources[1].title}, first, second);
  return {comparison_json(comparison, names), comparison_text(comparison, names)};
}

}  // namespace shardwise::app
