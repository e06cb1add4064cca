#include "app/battles.h"

#include <utility>

#include "engine/battle/battle_file.h"
#include "ingest/enemy/known_fight.h"
#include "report/battles/views.h"
#include "report/plots/sweep_plot.h"
#include "report/plots/triangle_map.h"
#include "report/rules_view.h"
#include "report/search/survey_views.h"
#include "report/template.h"
#include "search/lineups/search.h"
#include "support/text.h"

namespace shardwise::app {
namespace {

OutputFile battle_file(const Json& battle) { return {std::string(kBattleFileName), battle.pretty()}; }

// A battle file that says all has no past to review, and no guess to weigh.
std::optional<Review> review_of(const LoadedFight& loaded, const Rules& rules, const TrialPlan& plan,
                                Context& context) {
  if (loaded.known.source == FightSource::BattleFile && loaded.fights.plausible.size() == 1) return std::nullopt;
  return review(loaded.fights, loaded.known.survivors, rules, plan, context.progress);
}

Answer finished(BattleAnswer answer, const Rules& rules, std::vector<OutputFile> files) {
  answer.figures.set("assumptions", Json::array(answer.words.assumed)).set("rules", to_json(rules));
  return answer_of(answer, std::move(files));
}

// One line for each report that has its outcome. The others join the refusals.
std::string records_in_pictures(const ValidateRequest& request, std::vector<std::string>& refusals, Words& notes,
                                Context& context) {
  const FightInput& input = request.input;
  const std::vector<Capture> captures = read_captures(input.source, context);
  std::vector<std::vector<Capture>> reports = captures_by_report(captures);
  if (reports.size() > 1 && !(input.typed.own.empty() && input.typed.enemy.empty())) {
    throw InputError(say("army.refused.one_report_only", Json::object({{"name", input.source.name}})));
  }
  if (reports.empty() && !captures.empty()) reports.push_back(captures);
  std::string lines;
  for (const std::vector<Capture>& report : reports) {
    try {
      const LoadedFight loaded = load_fight(input, report, request.rules);
      const Json name = Json::object({{"name", loaded.name}});
      if (!loaded.known.survivors) throw InputError(say("army.refused.no_outcome", name));
      if (!loaded.known.own.knows(ArmyFact::Leaders) || !loaded.known.enemy.knows(ArmyFact::Leaders)) {
        notes.warnings.push_back(say("fight.validation.partly_known", name));
      } else if (loaded.fights.plausible.size() > 1) {
        notes.warnings.push_back(say("fight.validation.no_joiners", name));
      }
      lines += record_json(loaded).line() + "\n";
    } catch (const InputError& error) {
      refusals.emplace_back(error.what());
    }
  }
  return lines;
}

}  // namespace

Answer best_lineups(const LineupRequest& request, Context& context) {
  PreparedSearch search = prepare_search(request.input, request.rules, request.plan, context);
  search.request.shown = request.shown;
  const SearchResult result = search_lineups(search.request, context.progress);
  const Assessment assessment = assess(search.request, result.best.front());
  const BattleAnswer plan = battle_plan(search, result, assessment);
  std::vector<OutputFile> files{battle_file(to_json(result.best.front().battle))};
  if (request.with_page) {
    files.push_back({request.input.defends ? "defend.html" : "counter.html",
                     battle_page(plan.words, search.request.own_side(), assessment.risk)});
  }
  return answer_of(plan, std::move(files));
}

Answer fight(const FightRequest& request, Context& context) {
  const LoadedFight loaded = load_fight(request.input, request.rules, context);
  const FightOptions& options = request.options;
  const TrialPlan plan{.safe_share = options.safe_share};
  BattleAnswer answer = fight_answer(shardwise::fight(loaded.fights.shown, request.rules, options), loaded.fights,
                                     review_of(loaded, request.rules, plan, context));
  describe(loaded, request.rules, answer.words);
  const Json record = record_json(loaded);
  answer.figures.set("battle", record);
  return finished(std::move(answer), request.rules, {battle_file(record)});
}

Answer splits(const SplitsRequest& request, Context& context) {
  const LoadedFight loaded = load_fight(request.input, request.rules, context);
  const Side own = loaded.fights.own;
  Battle battle = loaded.fights.shown;
  // Both sides strike alike, so the survey's attacker can stand for either.
  const SplitSurvey survey =
      survey_splits({battle[own], battle[enemy_of(own)]}, request.step, request.rules, context.progress);
  const std::optional<Review> review =
      survey.interrupted ? std::nullopt : review_of(loaded, request.rules, {}, context);
  BattleAnswer answer = splits_answer(survey, own, review);
  describe(loaded, request.rules, answer.words);
  battle[own] = with_troops(battle[own], review ? review->best_split.troops : survey.best.troops);
  std::vector<OutputFile> files{battle_file(to_json(battle))};
  if (request.with_map) files.push_back({"splits.svg", triangle_map(survey)});
  return finished(std::move(answer), request.rules, std::move(files));
}

Answer sweep(const SweepQuestion& request, Context& context) {
  const auto asked_by = [&](Side own) {
    return SweepRequest{parse_sweep_input(request.varied, own), request.range, request.rules, request.plan};
  };
  const auto finish = [&](const Sweep& swept, const auto& describe_basis) {
    BattleAnswer answer = sweep_answer(swept);
    describe_basis(answer.words);
    std::vector<OutputFile> files;
    if (request.with_plot) files.push_back({"sweep.svg", sweep_plot(swept)});
    return finished(std::move(answer), request.rules, std::move(files));
  };
  if (const auto* input = std::get_if<FightInput>(&request.input)) {
    const LoadedFight loaded = load_fight(*input, request.rules, context);
    return finish(sweep_fights(loaded.fights, asked_by(loaded.fights.own), context.progress),
                  [&](Words& words) { describe(loaded, request.rules, words); });
  }
  const PreparedSearch search =
      prepare_search(std::get<SearchInput>(request.input), request.rules, request.plan, context);
  return finish(sweep_account(search.request, asked_by(search.request.own_side()), context.progress),
                [&](Words& words) { describe(search, words); });
}

Answer validate(const ValidateRequest& request, Context& context) {
  const Source& source = request.input.source;
  std::vector<std::string> refusals;
  Words notes{.warnings = rules_notices(request.rules)};
  std::string text = holds_pictures(source) ? records_in_pictures(request, refusals, notes, context) : text_of(source);
  const RecordFile file = read_records(text, printable(source.name));
  refusals.append_range(file.refusals);
  for (const std::string& refusal : refusals) {
    context.warnings.push_back(say("fight.validation.skipped", Json::object({{"refusal", refusal}})));
  }
  if (file.records.empty()) throw InputError(say("army.refused.no_battle", Json::object({{"name", source.name}})));
  BattleAnswer answer =
      validation_answer(shardwise::validate(file.records, request.rules, request.trials, request.seed), refusals);
  answer.words.warnings.append_range(notes.warnings);
  return finished(std::move(answer), request.rules, {{"records.jsonl", std::move(text)}});
}

}  // namespace shardwise::app
