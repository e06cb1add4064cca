#pragma once

#include <string>
#include <vector>

#include "report/battles/wording.h"

// What is known, guessed and asked of the two sides of a fight.
namespace shardwise {

enum class Whose { Own, Enemy };
constexpr auto enum_names(Whose /*tag*/) { return names("own", "enemy"); }

// Its key is the one that types the fact, after "own." for the player's side.
Question question_about(ArmyFact fact, Whose whose, const Fighter* likeliest = nullptr);
// How to type the answer at a terminal.
std::string terminal_hint(const Question& question);
// In place of an answer that cannot be given without the fact.
BattleAnswer ask_for(ArmyFact fact, Whose whose, const std::string& name);

// What stands in for all that was not seen of an enemy.
std::vector<std::string> assumed_of(const Enemy& enemy);
// Troops, heroes and bonuses.
Section army_section(std::string title, const Fighter& fighter);
// Empty when there are none.
std::vector<std::string> buff_lines(const FightBuffs& buffs);

// What stands in for each fact of the army that is not known.
std::vector<std::string> guesses_about(const KnownArmy& army, Whose whose, const Fighter& likeliest, int generation);

// A battle as app/ has read it.
struct LoadedFight {
  std::string name;
  KnownFight known;
  FightBuffs buffs;
  PossibleFights fights;
};

// Adds its warnings, guesses and questions.
void describe(const LoadedFight& fight, const Rules& rules, Words& words);
// The battle that is shown, as a battle file; with the game's outcome, as a record for `validate`.
Json record_json(const LoadedFight& fight);

}  // namespace shardwise
