#pragma once

#include <optional>
#include <vector>

#include "game/vocabulary.h"
#include "ocr/art/area.h"

namespace shardwise::ocr::art {

// The colour behind a hero, an item or a label.
enum class Ground { Grey, Green, Blue, Purple, Gold, Red };
constexpr auto enum_names(Ground /*tag*/) { return names("grey", "green", "blue", "purple", "gold", "red"); }

struct GroundRange {
  Ground ground = Ground::Grey;
  cv::Point2f hues;  // from and to, in degrees; may pass 360
  float least_saturation = 0;
};

struct StarsLayout {
  Area row;          // five square cells
  float radius = 0;  // to a petal's tip, in cells
};

// A hero's tall card, or the square inside the white rim of the picker and of reports.
struct HeroLayout {
  float aspect = 1;
  Area badge;
  Area level;
  StarsLayout stars;
  std::vector<Area> grounds;  // the last lies under the stars
  Area art;
  std::vector<Area> over_art;  // badges and labels, which are alike on different heroes
  float portrait_width = 1;    // how much of the width a portrait's art would take
};

// In sizes of the left portrait, but for the first two, which are in widths of the page.
struct ComparisonLayout {
  float margin = 0;
  float portrait_width = 0;
  cv::Point2f across;  // to the right portrait
  float row_pitch = 0;
  Area first_tile;
  Area first_tile_right;   // from the right portrait
  cv::Point2f tile_pitch;  // in tiles
};

// A label's size differs a little from popup to popup, so it may have several areas.
struct TileLayout {
  Area badge;
  std::vector<Area> level;
  std::vector<Area> pill;
  std::vector<Area> widget;
  std::vector<Area> mastery;
  Area pill_ground;
};

struct Pill {
  Ground ground = Ground::Grey;
  int from_level = 0;
};

struct WidgetPopupLayout {
  Area values;
  Area owner;
};

struct HeroPageLayout {
  StarsLayout stars;
  Area level;   // from the stars
  Area figure;  // from the stars
  Area badge;
  Area name;  // from the badge
  float portrait_width = 1;
};

struct Stroke {
  float width = 0;  // 0 fills the shape
  std::vector<cv::Point2f> points;
};

struct ClassSymbol {
  TroopClass troop_class = TroopClass::Infantry;
  std::optional<Game> game;  // when only one game draws it so
  std::vector<Stroke> strokes;
};

// ocr/data/art/layouts.json. A grid is the distance from one card to the next, in cards; 0 where there is one row.
struct Layouts {
  std::vector<GroundRange> grounds;
  HeroLayout card;
  HeroLayout square;
  Area shard_bar;
  std::vector<cv::Point2f> card_grids;
  cv::Point2f picker_grid;
  ComparisonLayout comparison;
  TileLayout tile;
  TileLayout report_tile;
  std::vector<Pill> pills;
  WidgetPopupLayout widget_popup;
  HeroPageLayout hero_page;
  std::vector<ClassSymbol> symbols;
};

const Layouts& layouts();

}  // namespace shardwise::ocr::art
