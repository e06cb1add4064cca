#pragma once

#include <optional>
#include <vector>

#include "account/account.h"
#include "engine/battle/fighter.h"
#include "peel/layers.h"

namespace shardwise {

// Shares of a march, in any unit: {50, 20, 30}.
using TroopShares = ByClass<double>;

// Whole troops that add up to the total.
ByClass<Troops> divide_troops(Troops total, const TroopShares& shares);

// What a player sends out.
struct March {
  std::vector<HeroId> leaders;  // owned, at most one a class; any may be left out
  std::vector<Joiner> joiners;
  ByClass<Troops> troops;
  Role role = Role::Solo;
};

// The layers that these leaders put on the account's vector: stars, gear, widgets and account-wide passives.
Layers layers_of(const Holdings& holdings, const std::vector<HeroId>& leaders, Role role);

// The account's side of a battle. A class without troops gets no squad.
Fighter make_fighter(const Holdings& holdings, const March& march, const Rules& rules = {});

// An owned hero as a joiner, with the first skill at the account's level.
Joiner joiner_of(const Holdings& holdings, HeroId hero);

}  // namespace shardwise
