#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/battles/wording.h"
#include "search/assessment.h"

// The answer of `counter` and `defend`.
namespace shardwise {

enum class SizeOrigin { Typed, March, RallyCapacity, UsualMarches, TroopsOwned, Trial };
constexpr auto enum_names(SizeOrigin /*tag*/) {
  return names("typed", "march", "rally_capacity", "usual_marches", "troops_owned", "trial");
}

// A search, and where its figures came from.
struct PreparedSearch {
  SearchRequest request;
  std::optional<Account> account;  // a Mystic Trial uses none
  FightBuffs buffs;
  SizeOrigin size_origin = SizeOrigin::Typed;
  bool alone = false;
  bool any_joiner = false;  // nobody said whom allies can bring
  bool sizes_taken_as_equal = false;
};

// Adds the warnings, and what is assumed of both sides.
void describe(const PreparedSearch& search, Words& words);

BattleAnswer battle_plan(const PreparedSearch& search, const SearchResult& result, const Assessment& assessment);

// One self-contained file in the roadmap's style.
std::string battle_page(const Words& words, Side own, FightRisk risk);

}  // namespace shardwise
