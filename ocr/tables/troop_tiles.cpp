#include <algorithm>
#include <cmath>

#include "game/vocabulary.h"
#include "ocr/tables/figures.h"
#include "ocr/tables/looks.h"
#include "ocr/tables/readers.h"

namespace shardwise::ocr {
namespace {

using Classes = std::vector<TroopClass>;

const TroopRowLayout& row_layout() { return layouts().troop_row; }
const TroopTileLayout& tile_layout() { return layouts().troop_tile; }

// A side's tiles from left to right. They pack toward the outer edge, so there are as many as reach inward.
std::vector<Frame> tiles_of(const Page& page, const Frame& row, Column side) {
  const cv::Vec3f ground = page.colour_of(row[row_layout().ground]);
  std::vector<Frame> tiles;
  std::size_t reached = 0;
  for (const float x : row_layout().places[side]) {
    const Frame& tile = tiles.emplace_back(row.moved(x, 0));
    const bool has_tile = contains(page.picture(), tile[tile_layout().foot]) &&
                          !is_like(page.colour_of(tile[tile_layout().foot]), ground);
    if (has_tile || page.phrase_in(tile[tile_layout().amount])) reached = tiles.size();
  }
  tiles.resize(reached, row);
  if (side == Column::Right) std::ranges::reverse(tiles);
  return tiles;
}

// The classes whose power bars show the side's colour, when all three bars are in view. A class with very few troops
// is missed, but then there are more tiles than classes.
Classes classes_on_bars(const Page& page, const Frame& row, Column side) {
  constexpr float kClearTint = 70;
  Classes present;
  for (const TroopClass troop_class : kEvery<TroopClass>) {
    const auto bars_up = static_cast<float>(index_of(TroopClass::Archer) - index_of(troop_class));
    const cv::Rect2f bar = row.moved(0, -bars_up * row_layout().bar_pitch)[row_layout().archer_bar];
    const float x = side == Column::Left ? bar.x : bar.br().x - bar.height;
    const cv::Vec3f end = page.colour_of({x, bar.y, bar.height, bar.height});
    if (std::abs(end[0] - end[2]) < kClearTint) return {};
    if ((end[0] > end[2]) == (side == Column::Left)) present.push_back(troop_class);
  }
  return present;
}

// Tiles run infantry, cavalry, archer, and an absent class has none. Every way to leave classes out is tried against
// the pictures, and exactly one must fit.
std::optional<Classes> classes_of(const Page& page, const Frame& row, Column side, const std::vector<Frame>& tiles) {
  Classes all(kEvery<TroopClass>.begin(), kEvery<TroopClass>.end());
  if (tiles.size() == all.size()) return all;
  std::vector<Classes> ways;
  for (const TroopClass odd_one : all) {
    Classes& way = ways.emplace_back(all);
    std::erase_if(way, [&](TroopClass one) { return (one == odd_one) != (tiles.size() == 1); });
  }
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    if (!contains(page.picture(), tiles[i][tile_layout().art])) continue;
    const std::optional<std::string> name = recognise(page.picture(), tiles[i][tile_layout().art], LookKind::Troop);
    std::erase_if(ways, [&](const Classes& way) { return name && name_of(way[i]) != *name; });
  }
  if (const Classes barred = classes_on_bars(page, row, side); barred.size() == tiles.size()) {
    std::erase_if(ways, [&](const Classes& way) { return way != barred; });
  }
  return ways.size() == 1 ? std::optional(ways[0]) : std::nullopt;
}

// Amounts are centred under their tiles, so one that is not has lost a digit to the edge or to a page arrow.
Figure read_amount(const Page& page, const Frame& tile) {
  constexpr float kDarkerThanBorder = 0.68F;  // the panel's border passes close by the outer amounts
  const std::optional<Phrase> phrase = page.phrase_in(tile[tile_layout().amount], kDarkerThanBorder);
  if (!phrase) return {{BlankReason::Unclear, box_of(tile[tile_layout().amount])}};
  Figure amount = read_figure(page, *phrase, phrase->height());
  if (!has_full_height(*phrase, tile.length(row_layout().digit_height))) amount.content = BlankReason::CutOff;
  if (std::abs(phrase->centre().x - tile.anchor().x) > tile.length(tile_layout().off_centre)) {
    amount.withdraw(BlankReason::Covered);
  }
  return amount;
}

TroopTile read_tile(const Page& page, const Frame& tile, const cv::Vec3f& ground) {
  TroopTile read{.tier = read_figure(page.picture(), tile[tile_layout().tier], Lettering::Outlined).as(as_tier),
                 .truegold = read_truegold(page, tile, tile_layout().truegold, ground)};
  const Figure amount = read_amount(page, tile);
  if (amount && resembles_percent(*amount)) {
    read.share = amount.as(as_percent);
  } else {
    read.count = amount.as(as_count);
    if (read.count.value() > Troops{Troops::kMax}) read.count.withdraw(BlankReason::Unclear);
  }
  // No badge is only worth believing on a tile that is surely there, and whose top is not scrolled away.
  if (read.truegold.value() == Truegold{0}) {
    const Area rim = tile[tile_layout().top_rim];
    if (!contains(page.picture(), rim) || is_like(page.colour_of(rim), ground)) {
      read.truegold.withdraw(BlankReason::CutOff);
    }
    if (!read.count && !read.share && !read.tier) read.truegold.withdraw(BlankReason::Unclear);
  }
  return read;
}

// A side shows all its amounts in one way.
void settle_shares(ByClass<TroopTile>& troops) {
  if (std::ranges::none_of(troops, [](const TroopTile& tile) { return tile.share.is_shown(); })) return;
  std::vector<Seen<Percent>*> shares;
  for (TroopTile& tile : troops) {
    if (tile.count.is_shown()) tile.share = {tile.count.blank().value_or(BlankReason::Unclear), tile.count.box};
    tile.count = {};
    shares.push_back(&tile.share);
  }
  check_shares(shares);
}

ByClass<TroopTile> read_column(const Page& page, const Frame& row, Column column, const std::vector<Frame>& tiles) {
  ByClass<TroopTile> troops;
  const std::optional<Classes> classes = classes_of(page, row, column, tiles);
  if (!classes) {
    constexpr BlankReason kReason = BlankReason::UnknownClass;
    const Box box = box_of(tiles.front()[tile_layout().tile] | tiles.back()[tile_layout().tile]);
    troops.values.fill({.count = {kReason, box}, .tier = {kReason, box}, .truegold = {kReason, box}});
    return troops;
  }
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    troops[(*classes)[i]] = read_tile(page, tiles[i], page.colour_of(row[row_layout().ground]));
  }
  settle_shares(troops);
  for (TroopTile& tile : troops) {
    if (!tile.tier.is_shown()) tile = {.count = {Troops{}, {}, true}, .share = {Percent{}, {}, true}};
  }
  return troops;
}

bool resembles_amount(std::string_view text) { return resembles_count(text) || resembles_percent(text); }

}  // namespace

void read_troop_tiles(const Page& page, const Frame& row, ReportStats& stats, std::vector<Box>& anchors) {
  constexpr float kLightPage = 190;
  if (brightness_of(page.colour_of(row[row_layout().ground])) < kLightPage) return;
  for (const Column side : kEvery<Column>) {
    const std::vector<Frame> tiles = tiles_of(page, row, side);
    if (std::ranges::none_of(tiles,
                             [&](const Frame& tile) { return page.phrase_in(tile[tile_layout().amount]).has_value(); }))
      continue;
    stats.troops[side] = read_column(page, row, side, tiles);
    for (const Frame& tile : tiles) anchors.push_back(box_of(tile[tile_layout().tile]));
  }
}

// Each side has at least its outermost tile, and two tiers in the right places are no coincidence.
std::optional<SeenScreen> read_tiles_alone(const Page& page) {
  const float left = row_layout().places[Column::Left].front();
  for (const FacingColumns& columns : facing_columns(page, resembles_amount, row_layout().digits_apart)) {
    const float page_width = columns.apart() / (row_layout().places[Column::Right].front() - left);
    const auto outermost = [&](Column column) {
      return page_frame({columns.x(column), columns.row_ys[0]}, page_width);
    };
    const auto has_tier = [&](Column column) {
      return !read_figure(page.picture(), outermost(column)[tile_layout().tier], Lettering::Outlined)
                  .as(as_tier)
                  .is_lost();
    };
    if (!std::ranges::all_of(kEvery<Column>, has_tier)) continue;
    ReportStats stats;
    std::vector<Box> anchors;
    read_troop_tiles(page, outermost(Column::Left).moved(-left, 0), stats, anchors);
    return SeenScreen{stats, anchors};
  }
  return std::nullopt;
}

}  // namespace shardwise::ocr
