#include "app/rank.h"

#include <algorithm>
#include <optional>
#include <string>

#include "report/import/remark_words.h"
#include "report/ranking/ranking_view.h"
#include "report/rules_view.h"
#include "report/template.h"
#include "report/terminal_words.h"
#include "support/input_error.h"

namespace shardwise::app {
namespace {

Answer ranking_answer(const Import& source, const PlanOptions& options, std::optional<StarStep> tier_list_stars) {
  const Ranking ranking = rank_heroes(source.account, options);
  Words words = words_of(ranking, source.account, tier_list_stars);
  words.warnings.append_range(source_warnings(source, Audience::Owner));
  words.warnings.append_range(rules_notices(options.rules));
  return {to_json(ranking).set("words", to_json(words)),
          terminal_text(words, [](const Question& /*question*/) { return std::string(); })};
}

}  // namespace

Answer rank(const Source& source, const RankRequest& request, Context& context) {
  return ranking_answer(load_account(source, request.overrides, context), request.plan, std::nullopt);
}

Answer tier_list(int generation, StarStep stars, const RankRequest& request) {
  if (generation < 1 || generation > newest_generation()) {
    throw InputError(
        say("rank.no_such_generation", Json::object({{"given", generation}, {"newest", newest_generation()}})));
  }
  Import typical{.account = typical_account(generation, stars)};
  apply_facts(request.overrides, typical);
  apply_what_ifs(request.overrides, typical);
  return ranking_answer(typical, request.plan, stars);
}

}  // namespace shardwise::app
