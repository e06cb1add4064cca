#pragma once

#include <optional>
#include <span>

#include "ingest/claims/claims.h"
#include "ingest/reports/reports.h"

namespace shardwise {

// Claims troop tiers, Truegold levels, the troops owned and the march size from Troops Preview and Bonus Overview.
void claim_army(std::span<const CapturedScreen> screens, Claims& claims);
// Tiers and Truegold levels from a report's tiles, if they are of one march.
void claim_army(const Report& report, Claims& claims);

// The highest tier of a class that is numerous enough to fill a march. Null when that cannot be told.
const ocr::OwnedTroops* fighting_tier(const ocr::TroopsPreview& preview, TroopClass line);

// The size of the player's side, from its tiles or its Battle Overview.
std::optional<Troops> own_troops(const Report& report);
// Whether that is known to be more than any one march.
bool is_joint_army(const Report& report);

// What is still missing is assumed from the troop tiles of the report, as far as they allow.
void assume_army_from(const Report& report, Account& account);

}  // namespace shardwise
