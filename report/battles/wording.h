#pragma once

#include <string>
#include <vector>

#include "game/wording.h"
#include "report/words.h"
#include "search/review.h"

// What the answers about battles have in common.
namespace shardwise {

// One answer, for a program and for a person.
struct BattleAnswer {
  Words words;
  Json figures;

  Json json() const;
  std::string text() const;
};

// "+1,234"
std::string signed_text(std::int64_t count);
// "wins by 1,234", "loses by 56", "draws"
std::string margin_text(std::int64_t margin);
// "1,000 to 2,000"
std::string range_text(const Interval& troops);
// "50,000 infantry, 20,000 cavalry, 30,000 archers"
std::string army_text(const ByClass<Troops>& troops);
// "50% infantry, 20% cavalry, 30% archers"
std::string shares_text(const Split& split);

// "92%". No number of trials makes a fight certain, so the ends are "over 99%" and "under 1%".
std::string chance_text(double share);
// "35% to 80%", rounded outward.
std::string chance_range_text(const Interval& range);
// The chance, with its range if that is worth telling and is more than the trials' own doubt.
std::string chance_text(const FightOdds& odds);
bool has_wide_range(const FightOdds& odds);

Json to_json(const Interval& interval);
Json to_json(const FightOdds& odds);
Json keys_of(const std::vector<HeroId>& heroes);

// Leaders or joiners.
template <class Member>
std::vector<HeroId> heroes_of(const std::vector<Member>& members) {
  std::vector<HeroId> heroes;
  heroes.reserve(members.size());
  for (const Member& member : members) heroes.push_back(member.hero);
  return heroes;
}

}  // namespace shardwise
