#pragma once

#include <span>

#include "ingest/ledger.h"
#include "ingest/reports.h"

namespace shardwise {

// Claims troop tiers, Truegold levels and the march size, from Troops Preview, Bonus Overview and solo reports.
void claim_army(std::span<const Shot> shots, std::span<const Report> reports, Ledger& ledger);

// What is still missing is assumed from the troop tiles of the report, as far as they allow.
void assume_army_from(const Report& report, Account& account);

}  // namespace shardwise
