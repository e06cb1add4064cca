#pragma once

#include <optional>
#include <vector>

#include "account/fighter.h"
#include "account/known_army.h"

// What is not known of an army becomes a set of armies that it may be.
namespace shardwise {

inline constexpr std::size_t kPlausibleArmies = 32;

// What narrows the set, beside what is known of the army itself.
struct ArmySetting {
  Side side = Side::Defender;
  bool faces_group = false;            // the other side is a rally or a garrison
  std::optional<int> generation;       // of the server; otherwise what the bonuses suggest
  std::optional<TroopKind> neighbour;  // the troops of a player of that server
  BuffSizes buffs;                     // in the fight to come, whatever the panel was shown under
  BuffSizes penalties_suffered;
  Rules rules;
};

// Whether a set can be made: there is a size, and a figure to go by for each bonus.
std::optional<ArmyFact> fact_to_ask_for(const KnownArmy& army);

// kPlausibleArmies, each as likely as the next, or the one army if all is known. The likeliest comes first, and any
// first few are spread over the whole set. With `only`, every other fact is at its likeliest.
std::vector<Fighter> plausible_armies(const KnownArmy& army, const ArmySetting& setting,
                                      std::optional<ArmyFact> only = std::nullopt,
                                      std::size_t count = kPlausibleArmies);

// The newest generation whose heroes the set holds.
int generation_of(const KnownArmy& army, const ArmySetting& setting);

// An account's side of a battle under special bonuses.
Fighter make_fighter(const Holdings& holdings, const March& march, const BuffSizes& buffs,
                     const BuffSizes& penalties_suffered, const Rules& rules);

}  // namespace shardwise
