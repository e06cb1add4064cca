#include "ingest/reports/comparison.h"

#include <algorithm>
#include <cstddef>

namespace shardwise {
namespace {

std::optional<GearQuality> quality_of(ocr::TileQuality tile) {
  if (tile == ocr::TileQuality::Red) return GearQuality::Red;
  if (tile == ocr::TileQuality::Mythic) return GearQuality::Mythic;
  return tile == ocr::TileQuality::Epic ? std::optional(GearQuality::Epic) : std::nullopt;
}

int known_parts(const SeenLeader& leader) {
  const auto pieces = std::ranges::count_if(leader.gear, [](const auto& piece) { return piece.has_value(); });
  return (leader.hero != nullptr ? 8 : 0) + (leader.step ? 1 : 0) + (leader.widget ? 1 : 0) + static_cast<int>(pieces);
}

}  // namespace

std::optional<GearPiece> gear_on(const ocr::GearTile& tile) {
  const auto quality = tile.quality ? quality_of(*tile.quality) : std::nullopt;
  if (!quality || !tile.level || !tile.mastery) return std::nullopt;
  const GearPiece piece = gear_as_shown(*quality, *tile.level, *tile.mastery);
  return gear_fault(piece) ? std::nullopt : std::optional(piece);
}

std::vector<SeenLeader> leaders_in(const Captured<ocr::ReportHeroes>& comparison, ocr::Column column) {
  std::vector<SeenLeader> leaders;
  for (const std::optional<ocr::ComparedHero>& row : comparison->heroes[column]) {
    if (!row) continue;
    const Hero* hero = row->hero ? &hero_of(*row->hero) : nullptr;
    SeenLeader& leader =
        leaders.emplace_back(SeenLeader{.hero = hero,
                                        .troop_class = hero != nullptr ? hero->troop_class : row->troop_class.value(),
                                        .step = row->star_step.value(),
                                        .widget = row->widget.value(),
                                        .from = comparison,
                                        .row = &*row});
    for (const ocr::GearTile& tile : row->gear) {
      if (tile.slot) leader.gear[*tile.slot] = gear_on(tile);
    }
  }
  return leaders;
}

SeenMarch march_in(std::span<const Captured<ocr::ReportHeroes>> comparisons, ocr::Column column) {
  const ocr::Column other = column == ocr::Column::Left ? ocr::Column::Right : ocr::Column::Left;
  SeenMarch march;
  std::ptrdiff_t vacant = 0;
  for (const auto& comparison : comparisons) {
    const std::vector<SeenLeader> leaders = leaders_in(comparison, column);
    vacant = std::max(vacant, std::ssize(leaders_in(comparison, other)) - std::ssize(leaders));
    for (const SeenLeader& leader : leaders) {
      if (!leader.troop_class) continue;
      std::optional<SeenLeader>& best = march.leaders[*leader.troop_class];
      if (!best || known_parts(leader) > known_parts(*best)) best = leader;
    }
  }
  const auto seen = std::ranges::count_if(march.leaders, [](const auto& leader) { return leader.has_value(); });
  march.others_look_vacant = seen + vacant == kCountOf<TroopClass>;
  return march;
}

}  // namespace shardwise
