#include "app/bear.h"

#include "account/fields.h"
#include "app/battle_sources.h"
#include "benchmark/strength/setup.h"
#include "engine/battle/battle_file.h"
#include "report/bear/bear_json.h"
#include "report/bear/bear_words.h"
#include "report/rules_view.h"
#include "report/template.h"
#include "report/terminal_words.h"
#include "support/input_error.h"

namespace shardwise::app {
namespace {

// A march that is scored as it is given.
struct GivenMarch {
  Fighter hunter;
  std::vector<std::string> guesses;
};

GivenMarch march_in_report(const Source& source, const Rules& rules, Context& context) {
  try {
    const LoadedFight loaded = load_fight({source}, rules, context);
    const Fighter& own = loaded.fights.shown[loaded.fights.own];
    return {own, guesses_about(loaded.known.own, Whose::Own, own, loaded.fights.generation)};
  } catch (const NeedsAnswer&) {
    throw InputError(say("bear.report_too_thin", Json::object({{"source", source.name}})));
  }
}

// Nothing for an account. A folder is always one.
std::optional<GivenMarch> march_in(const Source& source, const Rules& rules, Context& context) {
  if (source.is_folder) return std::nullopt;
  if (holds_pictures(source)) return march_in_report(source, rules, context);
  const JsonInput file = json_of(source);
  if (!file.is_object() || !file.find("attacker")) return std::nullopt;
  return GivenMarch{read_fighter(file.at("attacker"))};
}

Answer answer_with(Json figures, const Words& words, const Rules& rules) {
  const auto hint = [](const Question& question) { return say("bear.terminal.hint", to_json(question)); };
  return {figures.set("rules", to_json(rules)).set("words", to_json(words)), terminal_text(words, hint)};
}

}  // namespace

Answer bear(const Source& source, const BearRequest& request, Context& context) {
  const Rules& rules = request.options.plan.rules;
  if (const std::optional<GivenMarch> given = march_in(source, rules, context)) {
    if (!request.overrides.facts.empty() || !request.overrides.what_ifs.empty() || request.options.joining_limit) {
      throw InputError(say("bear.account_only", Json::object({{"source", source.name}})));
    }
    const BearScore score = score_bear_march(given->hunter, request.trap.value_or(TrapLevel{}), rules);
    Words words = bear_words(score, rules);
    words.warnings.append_range(given->guesses);
    return answer_with(to_json(score), words, rules);
  }
  Overrides overrides = request.overrides;
  if (request.trap) overrides.facts.push_back(key_of(field::kTrapLevel) + "=" + std::to_string(request.trap->value));
  const Account account = load_account(source, overrides, context).account;
  context.progress.throw_if_stopped();
  if (!has_troops(account)) throw InputError(say("bear.no_troops", Json::object({{"source", source.name}})));
  const BearPlan plan = plan_bear_hunt(account, request.options);
  return answer_with(to_json(plan), bear_words(plan, account, rules), rules);
}

void add_bear_section(Briefing& briefing, const PlanOptions& options) {
  const Account& account = briefing.source.account;
  if (!has_troops(account) || weights_of(account.play_style, options)[Scenario::Bear] == 0) return;
  briefing.extras.push_back(bear_section(plan_bear_hunt(account, {options})));
}

}  // namespace shardwise::app
