#pragma once

#include <optional>
#include <vector>

#include "account/account.h"
#include "game/upgrade_costs.h"

// The pieces of an account that materials raise: hero gear, governor gear and charms.
namespace shardwise {

// A piece taken from one level to another.
struct PieceUpgrade {
  FieldId piece;
  PieceLevel from;
  PieceLevel to;
  Price price;
  StatBonuses added;  // to the piece's class
};

// Those paid from the same materials stand together.
std::vector<FieldId> every_piece();
// Nothing when it is not known.
std::optional<PieceLevel> level_of(const Holdings& holdings, FieldId piece);
// The materials that pieces of this kind are paid with.
std::vector<Material> materials_of(FieldKind kind);

// A material that is not listed counts as none.
Materials stock_of(const Holdings& holdings);

// Every level that these materials can take the piece to, its own first.
std::vector<PieceUpgrade> upgrades_within_reach(FieldId piece, const PieceLevel& from, const Materials& stock);
// The smallest steps worth naming: for hero gear the next ten levels and the next mastery, else the next level.
std::vector<PieceUpgrade> next_upgrades(FieldId piece, const PieceLevel& from);

// Raises the piece, and with it the bonuses. The materials are not deducted.
void take(const PieceUpgrade& upgrade, Holdings& holdings);

}  // namespace shardwise
