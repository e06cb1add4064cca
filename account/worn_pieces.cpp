#include "account/worn_pieces.h"

#include <algorithm>

#include "account/fields.h"
#include "game/upgrade_costs.h"
#include "support/input_error.h"

namespace shardwise {
namespace {

bool is_piece(FieldId id) {
  return id.kind == FieldKind::HeroGear || id.kind == FieldKind::Governor || id.kind == FieldKind::Charm;
}

StatBonuses bonus_of(FieldId id, const FieldValue& level) { return piece_bonus(id.slot, piece_level_in(level)); }

// Bonus Overview holds no hero gear.
bool bonuses_hold_gear(const Account& account) {
  return std::ranges::none_of(account.assumptions, [](const Assumption& assumption) {
    return assumption.id.kind == AssumptionKind::UnseenGear;
  });
}

// The figure moves at the ends of every assumption too.
void shift_bonus(Account& account, FieldId id, Percent points) {
  const auto shift = [&](Percent& figure) { figure = std::max(Percent{}, figure + points); };
  shift(account.bonus[id.line][id.stat]);
  for (Assumption& assumption : account.assumptions) {
    for (Alternative& end : assumption.ends) {
      for (Assignment& change : end.changes) {
        if (change.field == id) shift(std::get<Percent>(change.value));
      }
    }
  }
}

// Of two for one piece, the later counts.
std::vector<TypedValue> pieces_among(std::span<const TypedValue> values) {
  std::vector<TypedValue> pieces;
  for (const TypedValue& value : values) {
    std::erase_if(pieces,
                  [&](const TypedValue& earlier) { return earlier.assignment.field == value.assignment.field; });
    if (is_piece(value.assignment.field)) pieces.push_back(value);
  }
  return pieces;
}

}  // namespace

PieceLevel piece_level_in(const FieldValue& value) {
  if (const auto* piece = std::get_if<GearPiece>(&value)) return *piece;
  if (const auto* step = std::get_if<GovernorStep>(&value)) return *step;
  return std::get<CharmLevel>(value);
}

void make_way_for_pieces(Account& account, std::span<const TypedValue> values) {
  for (const TypedValue& value : pieces_among(values)) {
    const auto& [id, level] = value.assignment;
    const std::optional<FieldValue> worn = value_of(account, id);
    if (id.kind == FieldKind::HeroGear && (worn || !bonuses_hold_gear(account))) continue;
    if (!worn) {
      throw InputError(value.place +
                       ": what you wear there today is not known, and your bonuses may already hold it. Record that "
                       "piece first");
    }
    for (const Stat stat : kEvery<Stat>) {
      const FieldId figure = field::bonus(id.line, stat);
      const Percent points = bonus_of(id, level)[stat] - bonus_of(id, *worn)[stat];
      if (points == Percent{}) continue;
      shift_bonus(account, figure, points);
      // A usual figure would be assumed anew, and the change be lost.
      if (Provenance& source = account.provenance[figure]; account.before_what_ifs && source == Provenance{})
        source.origin = Origin::WhatIf;
    }
  }
}

void take_pieces_out_of_bonuses(Account& account, std::span<const TypedValue> values) {
  for (const TypedValue& value : pieces_among(values)) {
    const auto& [id, level] = value.assignment;
    if (id.kind != FieldKind::HeroGear || value_of(account, id)) continue;
    for (const Stat stat : kEvery<Stat>) {
      const FieldId figure = field::bonus(id.line, stat);
      const auto source = account.provenance.find(figure);
      if (source != account.provenance.end() && source->second.displayed)
        shift_bonus(account, figure, bonus_of(id, level)[stat] * -1);
    }
  }
}

}  // namespace shardwise
