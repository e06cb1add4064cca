#pragma once

#include <span>
#include <vector>

#include "ingest/claims/claims.h"

namespace shardwise {

// Claims the heroes on cards, hero pages, widget popups and the player's side of Hero Comparisons.
void claim_roster(std::span<const CapturedScreen> screens, Claims& claims);

// Keeps each hero's card, and the cards whose hero was not recognised.
void keep_cards(std::span<const CapturedScreen> screens, Import& result);

// The gear that heroes are seen to wear, on their gear tabs and in these Hero Comparisons.
std::vector<Claim> worn_gear(std::span<const CapturedScreen> screens);

// By the name where it was read, else by the stat: at a given level it belongs to one hero or to one generation.
const Hero* owner_of(const ocr::WidgetScreen& widget);

}  // namespace shardwise
