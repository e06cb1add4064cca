#pragma once

#include <vector>

#include "account/account.h"
#include "benchmark/scenario.h"
#include "engine/battle/fighter.h"

// What other players of a generation do. None of it depends on an account. The figures are in
// benchmark/data/usual.json.

namespace shardwise {

class JsonInput;

// Three whole shares that add up to 100.
Split read_split(const JsonInput& list);

// The first heroes whom captains ask joiners to send, the most wanted first.
std::vector<HeroId> asked_joiners(Side side, int generation);
// The four who are taken to fill a rally or a garrison, at level 5.
std::vector<Joiner> usual_joiners(Side side, int generation);
// The marches in a rally or a garrison.
int usual_rally_marches();

// An ordinary active player of the generation, who owns every released hero at these stars.
Holdings usual_holdings(int generation, StarStep stars);
StarStep usual_stars();

// Leaders and a formation that players really field.
struct UsualArmy {
  std::vector<HeroId> leaders;
  Split split;
};

// Three of each side. The first is that of the usual captain.
std::vector<UsualArmy> usual_armies(Side side, int generation);

// The formations that players choose among on a side.
const std::vector<Split>& usual_formations(Side side);

}  // namespace shardwise
