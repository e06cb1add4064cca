#pragma once

#include <optional>

#include "ocr/art/labels.h"
#include "ocr/art/library.h"
#include "ocr/layouts.h"

namespace shardwise::ocr::art {

// A square that holds a piece of hero gear, a widget or some other item.
struct Tile {
  Frame frame;
  const TileLayout* layout = nullptr;
  Ground ground = Ground::Grey;
  bool has_widget_ground = false;  // gold to its foot, where gear fades to a pale shade
  bool is_covered = false;         // its ground may be the colour of what lies over it
  Label level;
  Label mastery;
};

// By a ring just inside the outline. Nothing if it has no one colour.
std::optional<Ground> tile_ground(const Picture& picture, const Area& area);
std::optional<Tile> read_tile(const Picture& picture, const Area& area, const TileLayout& layout);

// Which of the twelve pieces it is, if its art is KingShot's.
std::optional<GearKind> kind_of(const Picture& picture, const Tile& tile);

// Its quality, level and mastery.
GearTile gear_on(const Picture& picture, const Tile& tile);

}  // namespace shardwise::ocr::art
