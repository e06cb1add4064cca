#pragma once

#include <span>

#include "account/settings.h"

// Hero gear that is not known, and all governor gear and charms, lie inside an account's bonuses. These keep the two in
// step. Each is called before the values are recorded.
namespace shardwise {

// For pieces that take the place of what is worn. Throws InputError when that is not known.
void make_way_for_pieces(Account& account, std::span<const TypedValue> values);

// For hero gear that is named for the first time, and that a report's figures held already.
void take_pieces_out_of_bonuses(Account& account, std::span<const TypedValue> values);

}  // namespace shardwise
