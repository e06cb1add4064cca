#include "search/lineups/joiner_pool.h"

#include <algorithm>

#include "account/fighter.h"
#include "account/known_army.h"
#include "account/notation.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {

JoinerPool parse_joiner_pool(std::string_view typed) {
  if (folded(typed) == "own") return {.own = true};
  JoinerPool pool;
  for (const std::string& entry : split_at(typed, ",")) {
    const Joiner joiner = parse_joiner(entry);
    if (std::ranges::contains(pool.listed, joiner.hero, &Joiner::hero)) {
      throw InputError(hero_of(joiner.hero).name + " is listed twice: once is enough for any number of copies");
    }
    pool.listed.push_back(joiner);
  }
  if (pool.listed.empty()) throw InputError("name at least one hero");
  return pool;
}

std::vector<Joiner> joiners_in(const JoinerPool& pool, const Holdings& holdings) {
  if (!pool.listed.empty()) return pool.listed;
  std::vector<Joiner> joiners;
  for (const Hero& hero : heroes()) {
    if (pool.own && holdings.owned(hero.id) != nullptr) joiners.push_back(joiner_of(holdings, hero.id));
    if (!pool.own && hero.generation <= holdings.generation) joiners.push_back({hero.id, {SkillLevel::kMax}});
  }
  return joiners;
}

}  // namespace shardwise
