#pragma once

#include <span>

#include "account/settings.h"
#include "game/upgrade_costs.h"

// Hero gear that is not known, and all governor gear and charms, lie inside an account's bonuses. These keep the two in
// step. Each is called before the values are recorded.
namespace shardwise {

// The value of a field of hero gear, governor gear or a charm.
PieceLevel piece_level_in(const FieldValue& value);

// For pieces that take the place of what is worn. Throws InputError when that is not known.
void make_way_for_pieces(Account& account, std::span<const TypedValue> values);

// For hero gear that is named for the first time, and that a report's figures held already.
void take_pieces_out_of_bonuses(Account& account, std::span<const TypedValue> values);

}  // namespace shardwise
