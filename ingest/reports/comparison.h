#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ingest/capture.h"

namespace shardwise {

// A piece of gear on any screen, at `item` ("gear.0."). Nothing unless all of it was read and its bonus is known.
std::optional<GearPiece> gear_at(const Shot& shot, const std::string& item);

// One side of a row of Hero Comparison.
struct SeenLeader {
  const Hero* hero = nullptr;  // null when not recognised
  std::optional<TroopClass> troop_class;
  std::optional<StarStep> step;
  std::optional<WidgetLevel> widget;
  GearSet gear;
  EnumArray<GearSlot, std::string> gear_items;
  Shot shot;
  std::string item;  // "left.hero.0."
};

std::vector<SeenLeader> leaders_in(const Shot& comparison, ocr::Side side);

// The leaders of one report, from all captures of its Hero Comparison.
struct SeenMarch {
  ByClass<std::optional<SeenLeader>> leaders;
  bool others_look_vacant = false;  // only the other side has a hero in their rows
};

SeenMarch march_in(std::span<const Shot> comparisons, ocr::Side side);

}  // namespace shardwise
