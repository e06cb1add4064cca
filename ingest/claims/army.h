#pragma once

#include <span>

#include "ingest/claims/ledger.h"
#include "ingest/reports/reports.h"

namespace shardwise {

// Claims troop tiers, Truegold levels and the march size from Troops Preview and Bonus Overview.
void claim_army(std::span<const Shot> shots, Ledger& ledger);
// The same from a report's tiles, if they are of one march.
void claim_army(const Report& report, Ledger& ledger);

// Whether the left side is known to be larger than any one march.
bool is_joint_army(const Report& report);

// What is still missing is assumed from the troop tiles of the report, as far as they allow.
void assume_army_from(const Report& report, Account& account);

}  // namespace shardwise
