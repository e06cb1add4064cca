// Everything that a person types: account, correction and battle files, settings and chances.
#include <cassert>

#include "account/account_file.h"
#include "engine/battle/battle_file.h"
#include "engine/battle/matchup.h"
#include "engine/expected/expected.h"
#include "engine/odds.h"
#include "ingest/corrections.h"
#include "tests/fuzz/fuzzing.h"

namespace shardwise::test {

void fuzz(std::string_view bytes) {
  Account account;
  if (is_accepted([&] { account = parse_account(bytes, "fuzz.json"); })) {
    const Holdings& reopened =
        parse_account(account_json(account, [](const Assumption&) { return AssumptionWords{}; }).pretty(), "fuzz.json");
    assert(reopened == static_cast<const Holdings&>(account));
  }

  Battle battle;
  if (is_accepted([&] { battle = read_battle(JsonInput::parse(bytes, "fuzz.json")); })) {
    const Battle reopened = read_battle(JsonInput::parse(to_json(battle).line(), "fuzz.json"));
    assert(reopened.attacker == battle.attacker && reopened.defender == battle.defender);
    fight_expected(compile(battle, {}));
  }

  is_accepted([&] { parse_corrections(bytes, "fuzz.json"); });
  is_accepted([&] { CorrectionList().set({parse_setting(bytes)}); });
  is_accepted([&] { odds_of(12, std::array{parse_chance(bytes)}).safe({80}); });
}

}  // namespace shardwise::test
