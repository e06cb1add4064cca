#include "ocr/layouts.h"

#include "support/embedded.h"
#include "support/json_lists.h"

namespace shardwise::ocr {
namespace {

float number_from(const JsonInput& value) { return static_cast<float>(value.number()); }

cv::Point2f pair_from(const JsonInput& list) {
  const auto [x, y] = read_array<2>(list, number_from);
  return {x, y};
}

Area area_from(const JsonInput& list) {
  const auto [x, y, width, height] = read_array<4>(list, number_from);
  if (width <= 0 || height <= 0) list.fail("an area needs a width and a height");
  return {x, y, width, height};
}

// One entry of the file, which takes the type of the member that it is given to.
struct Measure {
  JsonInput json;

  Measure operator[](const char* key) const { return {json.at(key)}; }
  operator float() const { return number_from(json); }
  operator cv::Point2f() const { return pair_from(json); }
  operator Area() const { return area_from(json); }
  operator DigitsApart() const { return {pair_from(json).x, pair_from(json).y}; }
  operator std::vector<float>() const { return read_list(json, number_from); }
  operator std::vector<Area>() const { return read_list(json, area_from); }
  template <class T>
  operator ByColumn<T>() const {
    const T left = (*this)["left"], right = (*this)["right"];
    return {{left, right}};
  }
};

HeadingLayout heading_from(const Measure& at) { return {.row_ground = at["row_ground"], .above = at["above"]}; }

TruegoldLayout truegold_from(const Measure& at) {
  return {.digit = at["digit"], .overhang = at["overhang"], .page = at["page"], .troop = at["troop"]};
}

StarsLayout stars_from(const Measure& at) { return {.row = at["row"], .radius = at["radius"]}; }

StatTableLayout stat_table_from(const Measure& at) {
  return {.pitch = at["pitch"],
          .digit_height = at["digit_height"],
          .columns_apart = at["columns_apart"],
          .digits_apart = at["digits_apart"],
          .values = at["values"],
          .label = at["label"],
          .panel = at["panel"],
          .heading = heading_from(at["heading"]),
          .page_below = at["page_below"],
          .button_below = at["button_below"],
          .beside_button = at["beside_button"],
          .amounts_above = at["amounts_above"],
          .least_room_for_heroes = at["least_room_for_heroes"],
          .title = at["title"]};
}

TroopRowLayout troop_row_from(const Measure& at) {
  return {.places = at["places"],
          .digit_height = at["digit_height"],
          .digits_apart = at["digits_apart"],
          .ground = at["ground"],
          .lowest_bar = at["lowest_bar"],
          .lowest_bar_icon = at["lowest_bar_icon"],
          .lowest_bar_label = at["lowest_bar_label"],
          .bar_pitch = at["bar_pitch"]};
}

TroopTileLayout troop_tile_from(const Measure& at) {
  return {.amount = at["amount"],
          .off_centre = at["off_centre"],
          .tile = at["tile"],
          .top_rim = at["top_rim"],
          .foot = at["foot"],
          .art = at["art"],
          .tier = at["tier"],
          .truegold = truegold_from(at["truegold"])};
}

OverviewLayout overview_from(const Measure& at) {
  return {.pitch = at["pitch"],
          .columns_apart = at["columns_apart"],
          .digits_apart = at["digits_apart"],
          .values = at["values"],
          .label = at["label"],
          .time = at["time"],
          .row_ground = at["row_ground"],
          .role_icons = at["role_icons"]};
}

SpecialLayout special_from(const Measure& at) {
  return {.digits_apart = at["digits_apart"],
          .least_apart_unlabelled = at["least_apart_unlabelled"],
          .value = at["value"],
          .label_height = at["label_height"]};
}

ListLayout list_from(const Measure& at) { return {.pitch = at["pitch"], .row_length = at["row_length"]}; }

ScoutLayout scout_from(const Measure& at) {
  return {.list = list_from(at),
          .shortest_row = at["shortest_row"],
          .heading = heading_from(at["heading"]),
          .total = at["total"],
          .beside_total = at["beside_total"]};
}

ScoutRatioLayout scout_ratio_from(const Measure& at) {
  return {.pitch = at["pitch"],
          .digits_apart = at["digits_apart"],
          .badge = at["badge"],
          .beside_badge = at["beside_badge"],
          .share = at["share"],
          .beside_share = at["beside_share"],
          .total = at["total"]};
}

TroopsPreviewLayout troops_preview_from(const Measure& at) {
  return {.pitch = at["pitch"],
          .blue_height = at["blue_height"],
          .grid_slack = at["grid_slack"],
          .badge = at["badge"],
          .ground = at["ground"],
          .text = at["text"],
          .text_starts = at["text_starts"],
          .text_slack = at["text_slack"],
          .digit_height = at["digit_height"],
          .numeral = at["numeral"],
          .truegold = truegold_from(at["truegold"])};
}

HeroLayout hero_from(const Measure& at) {
  return {.aspect = at["aspect"],
          .badge = at["badge"],
          .level = at["level"],
          .stars = stars_from(at["stars"]),
          .grounds = at["grounds"],
          .art = at["art"],
          .over_art = at["over_art"],
          .portrait_width = at["portrait_width"]};
}

CardParts card_parts_from(const Measure& at) {
  return {.shard_bar = at["shard_bar"],
          .shard_bar_start = at["shard_bar_start"],
          .shard_bar_end = at["shard_bar_end"],
          .lone_level = at["lone_level"],
          .second_digit = at["second_digit"],
          .top_edge = at["top_edge"],
          .tick = at["tick"],
          .gaps = at["gaps"]};
}

TileParts tile_parts_from(const Measure& at) {
  return {.foot = at["foot"],
          .widget_foot = at["widget_foot"],
          .beside_level = at["beside_level"],
          .after_level = at["after_level"],
          .beside_mastery = at["beside_mastery"]};
}

ComparisonLayout comparison_from(const Measure& at) {
  return {.margin = at["margin"],
          .portrait_width = at["portrait_width"],
          .across = at["across"],
          .row_pitch = at["row_pitch"],
          .first_tile = at["first_tile"],
          .first_tile_right = at["first_tile_right"],
          .tile_pitch = at["tile_pitch"],
          .page = at["page"],
          .heading_above = at["heading_above"],
          .heading_below = at["heading_below"]};
}

TileLayout tile_from(const Measure& at) {
  return {.badge = at["badge"],
          .level = at["level"],
          .pill = at["pill"],
          .widget = at["widget"],
          .mastery = at["mastery"],
          .pill_ground = at["pill_ground"]};
}

WidgetPopupLayout widget_popup_from(const Measure& at) { return {.values = at["values"], .owner = at["owner"]}; }

HeroPageLayout hero_page_from(const Measure& at) {
  return {.stars = stars_from(at["stars"]),
          .level = at["level"],
          .figure = at["figure"],
          .badge = at["badge"],
          .name = at["name"],
          .portrait_width = at["portrait_width"]};
}

GroundRange ground_from(const JsonInput& json) {
  return {json.at("name").choice<Ground>(), pair_from(json.at("hues")), number_from(json.at("least_saturation"))};
}

Pill pill_from(const JsonInput& json) { return {json.at("ground").choice<Ground>(), json.at("from").integer(1, 100)}; }

Stroke stroke_from(const JsonInput& list) {
  const std::vector<float> numbers = read_list(list, [](const JsonInput& item) { return number_from(item) / 100; });
  if (numbers.size() < 5 || numbers.size() % 2 == 0) list.fail("expected a width and two or more points");
  Stroke stroke{numbers[0]};
  for (std::size_t i = 1; i < numbers.size(); i += 2) stroke.points.emplace_back(numbers[i], numbers[i + 1]);
  return stroke;
}

ClassSymbol symbol_from(const JsonInput& json) {
  json.allow_only({"class", "game", "strokes"});
  const std::optional<JsonInput> game = json.find("game");
  return {json.at("class").choice<TroopClass>(), game ? std::optional(game->choice<Game>()) : std::nullopt,
          read_list(json.at("strokes"), stroke_from)};
}

TitleBarLayout title_bar_from(const Measure& at) {
  return {.foot = at["foot"],
          .after_title = at["after_title"],
          .arrow = at["arrow"],
          .cross = at["cross"],
          .lowest = at["lowest"]};
}

cv::Vec3f colour_from(const JsonInput& list) {
  const auto [red, green, blue] = read_array<3>(list, number_from);
  return {blue, green, red};
}

RowColours row_colours_from(const JsonInput& json) {
  return {colour_from(json.at("light")), read_list(json.at("dark"), colour_from)};
}

Layouts layouts_from(const JsonInput& file) {
  std::vector<cv::Point2f> card_grids;
  for (const JsonInput& grid : file.at("card_grids").members()) card_grids.push_back(pair_from(grid));
  const Measure at{file};
  const JsonInput rows = file.at("row_colours"), icons = file.at("role_icons");
  return {.title_bar = title_bar_from(at["title_bar"]),
          .row_colours = {{row_colours_from(rows.at("kingshot")), row_colours_from(rows.at("whiteout"))}},
          .role_icons = {{read_list(icons.at("attacker"), stroke_from), read_list(icons.at("defender"), stroke_from)}},
          .stat_table = stat_table_from(at["stat_table"]),
          .troop_row = troop_row_from(at["troop_row"]),
          .troop_tile = troop_tile_from(at["troop_tile"]),
          .overview = overview_from(at["overview"]),
          .special = special_from(at["special"]),
          .scout = scout_from(at["scout"]),
          .scout_ratio = scout_ratio_from(at["scout_ratio"]),
          .bonus_overview = list_from(at["bonus_overview"]),
          .troops_preview = troops_preview_from(at["troops_preview"]),
          .grounds = read_list(file.at("grounds"), ground_from),
          .card = hero_from(at["card"]),
          .square = hero_from(at["square"]),
          .card_parts = card_parts_from(at["card_parts"]),
          .square_rim = at["square_rim"],
          .tile_parts = tile_parts_from(at["tile_parts"]),
          .card_grids = card_grids,
          .picker_grid = at["picker_grid"],
          .comparison = comparison_from(at["comparison"]),
          .tile = tile_from(at["tile"]),
          .report_tile = tile_from(at["report_tile"]),
          .pills = read_list(file.at("pills"), pill_from),
          .widget_popup = widget_popup_from(at["widget_popup"]),
          .hero_page = hero_page_from(at["hero_page"]),
          .clear_of_symbol = at["badges"]["clear_of_symbol"],
          .symbols = read_list(file.at("badges").at("symbols"), symbol_from)};
}

}  // namespace

const Layouts& layouts() {
  static const Layouts loaded = layouts_from(JsonInput::parse(ocr_data()["layouts.json"], "layouts.json"));
  return loaded;
}

}  // namespace shardwise::ocr
