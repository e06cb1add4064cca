#pragma once

#include <span>

#include "ingest/ledger.h"

namespace shardwise {

// Claims the heroes on cards, hero pages and widget popups.
void claim_roster(std::span<const Shot> shots, Ledger& ledger);

// Whether the left side of a Hero Comparison cannot be the account that the roster shows at any one time: one leader is
// further on than in the roster and another is behind. A rally that the player only joined looks like this.
bool is_another_players(const Shot& comparison, const Ledger& roster);

// Claims the stars and widgets of the player's leaders.
void claim_leaders(const Shot& comparison, Ledger& ledger);

// A hero who is seen owned anywhere has been recruited since the cards that show a lock.
void drop_outdated_locks(Ledger& ledger);

// The gear that heroes are seen to wear, on their gear tabs and in these Hero Comparisons.
std::vector<Ledger::Claim> worn_gear(std::span<const Shot> shots);

}  // namespace shardwise
