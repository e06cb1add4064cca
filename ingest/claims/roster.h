#pragma once

#include <span>

#include "ingest/claims/ledger.h"

namespace shardwise {

// Claims the heroes on cards, hero pages and widget popups.
void claim_roster(std::span<const Shot> shots, Ledger& ledger);

// Whether the left side of a Hero Comparison is somebody else, as in a rally that the player only joined. A leader who
// is ahead of the roster may just be newer, but not if another is behind it or the army is several players'.
bool is_another_players(const Shot& comparison, bool joint_army, const Ledger& roster);

// Claims the stars and widgets of the player's leaders.
void claim_leaders(const Shot& comparison, Ledger& ledger);

// A hero who is seen owned anywhere has been recruited since the cards that show a lock.
void drop_outdated_locks(Ledger& ledger);

// The gear that heroes are seen to wear, on their gear tabs and in these Hero Comparisons.
std::vector<Ledger::Claim> worn_gear(std::span<const Shot> shots);

}  // namespace shardwise
