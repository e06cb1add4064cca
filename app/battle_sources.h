#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/answer.h"
#include "app/sources.h"
#include "report/battles/army_words.h"
#include "report/search/battle_plan.h"
#include "search/lineups/joiner_pool.h"
#include "support/input_error.h"

// From sources and typed values to a fight or a search. Each call throws InputError when they give none.
namespace shardwise::app {

// There is no answer until the user tells a size or the bonuses. `question` asks for it, in the shape of any answer.
class NeedsAnswer : public InputError {
 public:
  explicit NeedsAnswer(const BattleAnswer& asked);
  const Answer& question() const { return *question_; }

 private:
  std::shared_ptr<const Answer> question_;
};

// What the user adds to the sources.
struct TypedFight {
  std::vector<std::string> own;    // each "key=value", as `type_into` takes it; only for a battle
  std::vector<std::string> enemy;  // the same, for every enemy
  FightBuffs buffs;
};

// A battle file, a report's screenshot, or a folder of one report's screenshots. With no source, `typed` is all.
struct FightInput {
  Source source;
  TypedFight typed;
  bool defends = false;  // otherwise as the report says, or the attacker
};

LoadedFight load_fight(const FightInput& input, const Rules& rules, Context& context);
// The same for some of the source's screenshots.
LoadedFight load_fight(const FightInput& input, std::span<const Capture> captures, const Rules& rules);

// An account against enemies.
struct SearchInput {
  Source account;
  Overrides overrides;
  // Each a battle file, screenshots of a report, a scout or a Mystic Trial, or an account. With none, `typed` is all.
  std::vector<Source> enemies;
  TypedFight typed;
  bool defends = false;
  bool alone = false;
  std::optional<Troops> troops;
  std::optional<JoinerPool> joiners;
  std::vector<HeroId> pinned;
  std::vector<HeroId> benched;
};

PreparedSearch prepare_search(const SearchInput& input, const Rules& rules, const TrialPlan& plan, Context& context);

inline constexpr std::string_view kBattleFileName = "battle.json";

Answer answer_of(const BattleAnswer& answer, std::vector<OutputFile> files = {});

}  // namespace shardwise::app
