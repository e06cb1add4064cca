#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ingest/capture.h"

namespace shardwise {

// Nothing unless all of the tile was read and its bonus is known.
std::optional<GearPiece> gear_on(const ocr::GearTile& tile);

// One side of a row of Hero Comparison.
struct SeenLeader {
  const Hero* hero = nullptr;  // null when not recognised
  std::optional<TroopClass> troop_class;
  std::optional<StarStep> step;
  std::optional<WidgetLevel> widget;
  GearSet gear;
  CapturedScreen from;
  const ocr::ComparedHero* row = nullptr;
};

std::vector<SeenLeader> leaders_in(const Captured<ocr::ReportHeroes>& comparison, ocr::Column column);

// The leaders of one report, from all captures of its Hero Comparison.
struct SeenMarch {
  ByClass<std::optional<SeenLeader>> leaders;
  bool others_look_vacant = false;  // only the other side has a hero in their rows
};

SeenMarch march_in(std::span<const Captured<ocr::ReportHeroes>> comparisons, ocr::Column column);

}  // namespace shardwise
