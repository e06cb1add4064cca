#include "benchmark/upgrades/piece.h"

#include <algorithm>

namespace shardwise {
namespace {

std::optional<PieceUpgrade> priced(FieldId piece, const PieceLevel& from, const PieceLevel& to) {
  return piece_price(from, to).transform([&](const Price& price) {
    return PieceUpgrade{piece, from, to, price, piece_bonus(piece.slot, to) - piece_bonus(piece.slot, from)};
  });
}

std::optional<PieceUpgrade> upgrade_of(FieldId piece, const GearPiece& from, const GearPiece& to) {
  return priced(piece, from, to);
}

std::optional<PieceUpgrade> upgrade_of(FieldId piece, GovernorStep from, GovernorStep to) {
  return to > std::max(from, last_known_governor_step()) ? std::nullopt : priced(piece, from, to);
}

std::optional<PieceUpgrade> upgrade_of(FieldId piece, CharmLevel from, CharmLevel to) {
  return to.value > CharmLevel::kMax ? std::nullopt : priced(piece, from, to);
}

std::vector<PieceUpgrade> within_reach(FieldId piece, const GearPiece& from, const Materials& stock) {
  std::vector<PieceUpgrade> upgrades;
  for (const GearPiece& to : gear_within_reach(from, stock)) upgrades.push_back(*upgrade_of(piece, from, to));
  return upgrades;
}

template <class Rank>
std::vector<PieceUpgrade> within_reach(FieldId piece, Rank from, const Materials& stock) {
  std::vector<PieceUpgrade> upgrades;
  for (Rank to = from;; ++to.value) {
    const std::optional<PieceUpgrade> upgrade = upgrade_of(piece, from, to);
    if (!upgrade || !can_pay(stock, upgrade->price.materials)) return upgrades;
    upgrades.push_back(*upgrade);
  }
}

std::vector<std::optional<PieceUpgrade>> next_of(FieldId piece, const GearPiece& from) {
  constexpr int kLevels = 10;
  const GearLevel level{(from.level.value / kLevels + 1) * kLevels};
  // A gate may need its mastery bought with it.
  std::optional<PieceUpgrade> levels;
  for (Mastery mastery = from.mastery; !levels && mastery.value <= Mastery::kMax; ++mastery.value) {
    levels = upgrade_of(piece, from, {from.quality, level, mastery});
    if (!levels) levels = upgrade_of(piece, from, {GearQuality::Red, level, mastery});
  }
  return {levels, upgrade_of(piece, from, {from.quality, from.level, {from.mastery.value + 1}})};
}

template <class Rank>
std::vector<std::optional<PieceUpgrade>> next_of(FieldId piece, Rank from) {
  return {upgrade_of(piece, from, Rank{from.value + 1})};
}

}  // namespace

std::vector<FieldId> every_piece() {
  std::vector<FieldId> pieces;
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const GearSlot slot : kEvery<GearSlot>) pieces.push_back(field::gear(line, slot));
    for (std::size_t piece = 0; piece < kGovernorPiecesPerClass; ++piece) {
      pieces.push_back(field::governor_gear(line, piece));
      for (std::size_t charm = 0; charm < kCharmsPerPiece; ++charm) pieces.push_back(field::charm(line, piece, charm));
    }
  }
  std::ranges::stable_sort(pieces, {}, &FieldId::kind);
  return pieces;
}

std::optional<PieceLevel> level_of(const Holdings& holdings, FieldId piece) {
  if (piece.kind == FieldKind::HeroGear) return holdings.gear[piece.line][piece.slot];
  const GovernorPiece& governor = holdings.governor_gear[piece.line].at(piece.piece);
  if (piece.kind == FieldKind::Governor) return governor.step;
  return governor.charms.at(piece.charm);
}

std::vector<Material> materials_of(FieldKind kind) {
  using enum Material;
  if (kind == FieldKind::HeroGear) return {GearXp, Forgehammers, Mithril, MythicGear};
  if (kind == FieldKind::Governor) return {Satin, Thread, Vision};
  return {CharmGuides, CharmDesigns};
}

Materials stock_of(const Holdings& holdings) {
  Materials stock;
  for (const Material material : kEvery<Material>) stock[material] = {holdings.materials[material].value_or(0)};
  return stock;
}

std::vector<PieceUpgrade> upgrades_within_reach(FieldId piece, const PieceLevel& from, const Materials& stock) {
  return std::visit([&](const auto& level) { return within_reach(piece, level, stock); }, from);
}

std::vector<PieceUpgrade> next_upgrades(FieldId piece, const PieceLevel& from) {
  std::vector<PieceUpgrade> upgrades;
  for (const auto& upgrade : std::visit([&](const auto& level) { return next_of(piece, level); }, from)) {
    if (upgrade) upgrades.push_back(*upgrade);
  }
  return upgrades;
}

void take(const PieceUpgrade& upgrade, Holdings& holdings) {
  const FieldId piece = upgrade.piece;
  if (const auto* worn = std::get_if<GearPiece>(&upgrade.to)) {
    holdings.gear[piece.line][piece.slot] = *worn;
    return;
  }
  GovernorPiece& governor = holdings.governor_gear[piece.line].at(piece.piece);
  if (const auto* step = std::get_if<GovernorStep>(&upgrade.to)) {
    governor.step = *step;
  } else {
    governor.charms.at(piece.charm) = std::get<CharmLevel>(upgrade.to);
  }
  holdings.bonus[piece.line] = holdings.bonus[piece.line] + upgrade.added;
}

}  // namespace shardwise
