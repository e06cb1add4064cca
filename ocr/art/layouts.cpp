#include "ocr/art/layouts.h"

#include "support/embedded.h"
#include "support/json_lists.h"

namespace shardwise::ocr::art {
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

GroundRange ground_from(const JsonInput& json) {
  return {json.at("name").choice<Ground>(), pair_from(json.at("hues")), number_from(json.at("least_saturation"))};
}

StarsLayout stars_from(const JsonInput& json) { return {area_from(json.at("row")), number_from(json.at("radius"))}; }

HeroLayout hero_from(const JsonInput& json) {
  return {.aspect = number_from(json.at("aspect")),
          .badge = area_from(json.at("badge")),
          .level = area_from(json.at("level")),
          .stars = stars_from(json.at("stars")),
          .grounds = read_list(json.at("grounds"), area_from),
          .art = area_from(json.at("art")),
          .over_art = read_list(json.at("over_art"), area_from),
          .portrait_width = number_from(json.at("portrait_width"))};
}

ComparisonLayout comparison_from(const JsonInput& json) {
  return {.margin = number_from(json.at("margin")),
          .portrait_width = number_from(json.at("portrait_width")),
          .across = pair_from(json.at("across")),
          .row_pitch = number_from(json.at("row_pitch")),
          .first_tile = area_from(json.at("first_tile")),
          .first_tile_right = area_from(json.at("first_tile_right")),
          .tile_pitch = pair_from(json.at("tile_pitch"))};
}

TileLayout tile_from(const JsonInput& json) {
  return {.badge = area_from(json.at("badge")),
          .level = read_list(json.at("level"), area_from),
          .pill = read_list(json.at("pill"), area_from),
          .widget = read_list(json.at("widget"), area_from),
          .mastery = read_list(json.at("mastery"), area_from),
          .pill_ground = area_from(json.at("pill_ground"))};
}

Pill pill_from(const JsonInput& json) { return {json.at("ground").choice<Ground>(), json.at("from").integer(1, 100)}; }

HeroPageLayout page_from(const JsonInput& json) {
  return {.stars = stars_from(json.at("stars")),
          .level = area_from(json.at("level")),
          .figure = area_from(json.at("figure")),
          .badge = area_from(json.at("badge")),
          .name = area_from(json.at("name")),
          .portrait_width = number_from(json.at("portrait_width"))};
}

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

Layouts layouts_from(const JsonInput& file) {
  std::vector<cv::Point2f> card_grids;
  for (const JsonInput& grid : file.at("card_grids").members()) card_grids.push_back(pair_from(grid));
  const JsonInput popup = file.at("widget_popup");
  return {.grounds = read_list(file.at("grounds"), ground_from),
          .card = hero_from(file.at("card")),
          .square = hero_from(file.at("square")),
          .shard_bar = area_from(file.at("shard_bar")),
          .card_grids = card_grids,
          .picker_grid = pair_from(file.at("picker_grid")),
          .comparison = comparison_from(file.at("comparison")),
          .tile = tile_from(file.at("tile")),
          .report_tile = tile_from(file.at("report_tile")),
          .pills = read_list(file.at("pills"), pill_from),
          .widget_popup = {area_from(popup.at("values")), area_from(popup.at("owner"))},
          .hero_page = page_from(file.at("hero_page")),
          .symbols = read_list(file.at("badges").at("symbols"), symbol_from)};
}

}  // namespace

const Layouts& layouts() {
  static const Layouts loaded = layouts_from(JsonInput::parse(ocr_data()["art/layouts.json"], "art/layouts.json"));
  return loaded;
}

}  // namespace shardwise::ocr::art
