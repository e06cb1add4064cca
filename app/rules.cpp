#include "app/rules.h"

#include "report/odds_report.h"
#include "report/template.h"
#include "report/terminal_words.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise::app {

Answer rules(RulebookPage page) { return {rulebook_json(), rulebook_text(page)}; }

Answer odds(const OddsRequest& request) {
  if (request.attempts < 0 || request.attempts > kMaxAttempts) {
    throw InputError(say("odds.bad_attempts", Json::object({{"most", grouped(kMaxAttempts)}})));
  }
  const Odds result = odds_of(request.attempts, request.chain);
  const Words words = odds_words(result, request.safe_share);
  Answer answer{odds_json(result, request.safe_share), terminal_text(words, {})};
  answer.json.set("words", to_json(words));
  return answer;
}

}  // namespace shardwise::app
