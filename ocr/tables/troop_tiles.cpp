#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "game/vocabulary.h"
#include "ocr/tables/figures.h"
#include "ocr/tables/looks.h"
#include "ocr/tables/readers.h"

namespace shardwise::ocr {
namespace {

using Classes = std::vector<TroopClass>;

// A side's tiles from left to right. They pack toward the outer edge, so there are as many as reach inward.
std::vector<Placed> tiles_of(const Page& page, const Placed& row, Side side) {
  const cv::Vec3f ground = page.colour_of(row["ground"]);
  std::vector<Placed> tiles;
  std::size_t reached = 0;
  for (const float x : row.layout->numbers(name_of(side))) {
    const Placed& tile =
        tiles.emplace_back(Placed{&Layout::of("troop_tile"), row.moved({x, 0}).anchor, row.page_width});
    const bool has_tile = contains(page.picture(), tile["foot"]) && !is_like(page.colour_of(tile["foot"]), ground);
    if (has_tile || page.phrase_in(tile["amount"])) reached = tiles.size();
  }
  tiles.resize(reached, row);
  if (side == Side::Right) std::ranges::reverse(tiles);
  return tiles;
}

// The classes whose power bars show the side's colour, when all three bars are in view. A class with very few troops
// is missed, but then there are more tiles than classes.
Classes classes_on_bars(const Page& page, const Placed& row, Side side) {
  constexpr float kClearTint = 70;
  Classes present;
  for (const TroopClass troop_class : kEvery<TroopClass>) {
    const auto bars_up = static_cast<float>(index_of(TroopClass::Archer) - index_of(troop_class));
    const cv::Rect2f bar = row.moved({0, -bars_up * row.layout->length("bar_pitch")})["archer_bar"];
    const float x = side == Side::Left ? bar.x : bar.br().x - bar.height;
    const cv::Vec3f end = page.colour_of({x, bar.y, bar.height, bar.height});
    if (std::abs(end[0] - end[2]) < kClearTint) return {};
    if ((end[0] > end[2]) == (side == Side::Left)) present.push_back(troop_class);
  }
  return present;
}

// Tiles run infantry, cavalry, archer, and an absent class has none. Every way to leave classes out is tried against
// the pictures, and exactly one must fit.
std::optional<Classes> classes_of(const Page& page, const Placed& row, Side side, const std::vector<Placed>& tiles) {
  Classes all(kEvery<TroopClass>.begin(), kEvery<TroopClass>.end());
  if (tiles.size() == all.size()) return all;
  std::vector<Classes> ways;
  for (const TroopClass odd_one : all) {
    Classes& way = ways.emplace_back(all);
    std::erase_if(way, [&](TroopClass one) { return (one == odd_one) != (tiles.size() == 1); });
  }
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    if (!contains(page.picture(), tiles[i]["art"])) continue;
    const std::optional<std::string> name = recognise(page.picture(), tiles[i]["art"], LookKind::Troop);
    std::erase_if(ways, [&](const Classes& way) { return name && name_of(way[i]) != *name; });
  }
  if (const Classes barred = classes_on_bars(page, row, side); barred.size() == tiles.size()) {
    std::erase_if(ways, [&](const Classes& way) { return way != barred; });
  }
  return ways.size() == 1 ? std::optional(ways[0]) : std::nullopt;
}

std::optional<Value> as_amount(std::string_view text) {
  if (text.ends_with('%')) return as_percent(text);
  const std::optional<Value> count = as_count(text);
  return count && std::get<std::int64_t>(*count) <= Troops::kMax ? count : std::nullopt;
}

// Amounts are centred under their tiles, so one that is not has lost a digit to the edge or to a page arrow.
Field read_amount(const std::string& prefix, const Page& page, const Placed& tile) {
  constexpr float kDarkerThanBorder = 0.68F;  // the panel's border passes close by the outer amounts
  const std::optional<Phrase> phrase = page.phrase_in(tile["amount"], kDarkerThanBorder);
  if (!phrase) return {prefix + "count", Blank{}, box_of(tile["amount"])};
  Field field = read_figure(prefix + "count", page, *phrase, phrase->height(), as_amount);
  if (field.value() != nullptr && !field.integer()) field.key = prefix + "share";
  if (!has_full_height(*phrase, Layout::of("troop_row").length("digit_height") * tile.page_width)) {
    field.outcome = Blank{BlankReason::CutOff};
  }
  if (std::abs(phrase->centre().x - tile.anchor.x) > tile.length("off_centre")) withdraw(field, "part of it is hidden");
  return field;
}

std::vector<Field> read_tile(const std::string& prefix, const Page& page, const Placed& tile, const cv::Vec3f& ground) {
  const Field amount = read_amount(prefix, page, tile);
  const Field tier = read_figure(prefix + "tier", page.picture(), tile["tier"], Lettering::Outlined, as_tier);
  Field truegold = read_truegold(prefix + "truegold", page, tile, ground);
  // No badge is only worth believing on a tile that is surely there, and whose top is not scrolled away.
  if (truegold.integer() == 0) {
    if (amount.blank() != nullptr && tier.blank() != nullptr) truegold.outcome = Blank{BlankReason::Unclear};
    const cv::Vec3f rim = page.colour_of(tile["top_rim"]);
    if (!contains(page.picture(), tile["top_rim"]) || is_like(rim, ground))
      truegold.outcome = Blank{BlankReason::CutOff};
  }
  return {amount, tier, truegold};
}

std::vector<Field> read_side(const Page& page, const Placed& row, Side side, const std::vector<Placed>& tiles) {
  const auto prefix_of = [&](TroopClass one) { return fmt::format("{}.{}.", name_of(side), name_of(one)); };
  std::vector<Field> fields;
  const std::optional<Classes> classes = classes_of(page, row, side, tiles);
  if (!classes) {
    const Blank blank{BlankReason::UnknownArt, "a class is absent, and the tiles do not tell which"};
    for (const TroopClass troop_class : kEvery<TroopClass>) {
      for (const char* part : {"count", "tier", "truegold"}) {
        fields.push_back({prefix_of(troop_class) + part, blank, box_of(tiles.front()["tile"] | tiles.back()["tile"])});
      }
    }
    return fields;
  }
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    std::ranges::move(read_tile(prefix_of((*classes)[i]), page, tiles[i], page.colour_of(row["ground"])),
                      std::back_inserter(fields));
  }
  std::vector<Field*> amounts;
  for (Field& field : fields) {
    if (field.key.ends_with("share") || field.key.ends_with("count")) amounts.push_back(&field);
  }
  if (std::ranges::any_of(amounts, [](const Field* amount) { return amount->key.ends_with("share"); })) {
    for (Field* amount : amounts) amount->key.replace(amount->key.rfind('.'), std::string::npos, ".share");
    check_shares(amounts);
  }
  return fields;
}

bool resembles_amount(std::string_view text) { return resembles_count(text) || resembles_percent(text); }

}  // namespace

void read_troop_tiles(const Page& page, cv::Point2f amounts, float page_width, ScreenReading& reading) {
  constexpr float kLightPage = 190;
  const Placed row{&Layout::of("troop_row"), amounts, page_width};
  if (brightness_of(page.colour_of(row["ground"])) < kLightPage) return;
  for (const Side side : kEvery<Side>) {
    const std::vector<Placed> tiles = tiles_of(page, row, side);
    if (std::ranges::none_of(tiles, [&](const Placed& tile) { return page.phrase_in(tile["amount"]).has_value(); }))
      continue;
    std::ranges::move(read_side(page, row, side, tiles), std::back_inserter(reading.fields));
    for (const Placed& tile : tiles) reading.anchors.push_back(box_of(tile["tile"]));
  }
}

// Each side has at least its outermost tile, and two tiers in the right places are no coincidence.
std::optional<ScreenReading> read_tiles_alone(const Page& page) {
  const Layout& layout = Layout::of("troop_row");
  const float widths_apart = layout.length("right") - layout.length("left");
  const float apart = widths_apart / layout.length("digit_height");
  for (const FacingColumns& columns : facing_columns(page, resembles_amount, 0.85F * apart, 1.2F * apart)) {
    const float page_width = columns.apart() / widths_apart;
    const auto has_tier = [&](float x) {
      const Placed tile{&Layout::of("troop_tile"), {x, columns.row_ys[0]}, page_width};
      return read_figure({}, page.picture(), tile["tier"], Lettering::Outlined, as_tier).value() != nullptr;
    };
    if (!has_tier(columns.left_x) || !has_tier(columns.right_x)) continue;
    ScreenReading reading{Screen::ReportStats};
    read_troop_tiles(page, {columns.left_x - layout.length("left") * page_width, columns.row_ys[0]}, page_width,
                     reading);
    return reading;
  }
  return std::nullopt;
}

}  // namespace shardwise::ocr
