#pragma once

#include <optional>
#include <vector>

#include "ocr/area.h"
#include "ocr/screen_readings.h"

namespace shardwise::ocr {

// The range, in digit heights, in which two columns of figures are looked for.
struct DigitsApart {
  float least = 0;
  float most = 0;
};

// A panel's tan heading, from the row below it.
struct HeadingLayout {
  Area row_ground;
  Area above;
};

// From the middle of the bar's lower edge.
struct TitleBarLayout {
  Area foot;
  Area after_title;
  Area arrow;
  Area cross;
  float lowest = 0;  // how far down a phone's screen the page under it may start
};

struct RowColours {
  cv::Vec3f light;
  std::vector<cv::Vec3f> dark;
};

struct TruegoldLayout {
  Area digit;
  Area overhang;            // where a badge sticks out over the page
  std::vector<Area> page;   // more of the page around the badge
  std::vector<Area> troop;  // the corner of its picture that a badge would hide, and its top
};

struct StatTableLayout {
  float pitch = 0;
  float digit_height = 0;
  float columns_apart = 0;
  DigitsApart digits_apart;
  ByColumn<Area> values;
  Area label;
  Area panel;
  HeadingLayout heading;
  Area page_below;
  Area button_below;
  Area beside_button;
  cv::Point2f amounts_above;
  float least_room_for_heroes = 0;
  Area title;
};

struct TroopRowLayout {
  ByColumn<std::vector<float>> places;
  float digit_height = 0;
  DigitsApart digits_apart;
  Area ground;
  Area lowest_bar;
  Area lowest_bar_icon;
  Area lowest_bar_label;
  float bar_pitch = 0;
};

struct TroopTileLayout {
  Area amount;
  float off_centre = 0;
  Area tile;
  Area top_rim;
  Area foot;
  Area art;
  Area tier;
  TruegoldLayout truegold;
};

struct OverviewLayout {
  float pitch = 0;
  float columns_apart = 0;
  DigitsApart digits_apart;
  ByColumn<Area> values;
  Area label;
  Area time;
  Area row_ground;
  ByColumn<Area> role_icons;
};

// In digit heights.
struct SpecialLayout {
  DigitsApart digits_apart;
  float least_apart_unlabelled = 0;
  cv::Point2f value;
  float label_height = 0;
};

struct ListLayout {
  float pitch = 0;
  float row_length = 0;
};

struct ScoutLayout {
  ListLayout list;
  float shortest_row = 0;  // in pitches
  HeadingLayout heading;
  Area total;  // from the middle of its heading
  Area beside_total;
};

struct ScoutRatioLayout {
  float pitch = 0;
  DigitsApart digits_apart;
  Area badge;
  Area beside_badge;
  Area share;
  Area beside_share;
  Area total;
};

struct TroopsPreviewLayout {
  cv::Point2f pitch;
  float blue_height = 0;
  float grid_slack = 0;
  Area badge;
  Area ground;
  Area text;
  float text_starts = 0;
  float text_slack = 0;
  float digit_height = 0;
  Area numeral;
  TruegoldLayout truegold;
};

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

struct CardParts {
  Area shard_bar;
  Area shard_bar_start;
  Area shard_bar_end;
  Area lone_level;  // the place of a level of one digit
  Area second_digit;
  Area top_edge;
  Area tick;               // on a square of the picker
  std::vector<Area> gaps;  // of the page, on either side
};

struct TileParts {
  Area foot;
  Area widget_foot;
  Area beside_level;
  Area after_level;
  Area beside_mastery;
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
  Area page;               // between the two sides
  Area heading_above;
  Area heading_below;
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

// ocr/data/layouts.json. A grid is the distance from one card to the next, in cards; 0 where there is one row.
struct Layouts {
  TitleBarLayout title_bar;
  EnumArray<Game, RowColours> row_colours;
  EnumArray<BattleRole, std::vector<Stroke>> role_icons;
  StatTableLayout stat_table;
  TroopRowLayout troop_row;
  TroopTileLayout troop_tile;
  OverviewLayout overview;
  SpecialLayout special;
  ScoutLayout scout;
  ScoutRatioLayout scout_ratio;
  ListLayout bonus_overview;
  TroopsPreviewLayout troops_preview;
  std::vector<GroundRange> grounds;
  HeroLayout card;
  HeroLayout square;
  CardParts card_parts;
  std::vector<Area> square_rim;  // the first lies under the foot
  TileParts tile_parts;
  std::vector<cv::Point2f> card_grids;
  cv::Point2f picker_grid;
  ComparisonLayout comparison;
  TileLayout tile;
  TileLayout report_tile;
  std::vector<Pill> pills;
  WidgetPopupLayout widget_popup;
  HeroPageLayout hero_page;
  std::vector<Area> clear_of_symbol;  // of a class badge
  std::vector<ClassSymbol> symbols;
};

const Layouts& layouts();

}  // namespace shardwise::ocr
