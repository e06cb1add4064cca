#pragma once

#include <optional>
#include <string>

#include "ocr/art/labels.h"
#include "ocr/art/layouts.h"
#include "ocr/art/library.h"

namespace shardwise::ocr::art {

// A square that holds a piece of hero gear, a widget or some other item.
struct Tile {
  Frame frame;
  const TileLayout* layout = nullptr;
  Ground ground = Ground::Grey;
  bool has_widget_ground = false;  // gold to its foot, where gear fades to a pale shade
  Label level;
  Label mastery;
};

// By a ring just inside the outline. Nothing if it has no one colour.
std::optional<Ground> tile_ground(const Picture& picture, const Area& area);
std::optional<Tile> read_tile(const Picture& picture, const Area& area, const TileLayout& layout);

// Which of the twelve pieces it is, if its art is KingShot's.
std::optional<GearKind> kind_of(const Picture& picture, const Tile& tile);

// Adds quality, level and mastery under `prefix`.
void add_gear(const Picture& picture, const Tile& tile, const std::string& prefix, ScreenReading& reading);
// The game prints nothing for a zero, so an absent label is no field but an extra that is 0.
void add_label(const Label& label, const std::string& key, ScreenReading& reading);

}  // namespace shardwise::ocr::art
