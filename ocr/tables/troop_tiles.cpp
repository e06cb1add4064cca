#include <algorithm>
#include <cmath>
#include <set>

#include "game/vocabulary.h"
#include "ocr/art/badge.h"
#include "ocr/art/colours.h"
#include "ocr/art/tiles.h"
#include "ocr/tables/figures.h"
#include "ocr/tables/looks.h"
#include "ocr/tables/readers.h"
#include "ocr/tables/wordings.h"

namespace shardwise::ocr {
namespace {

using Classes = std::vector<TroopClass>;

const TroopRowLayout& row_layout() { return layouts().troop_row; }
const TroopTileLayout& tile_layout() { return layouts().troop_tile; }

bool resembles_amount(std::string_view text) { return resembles_count(text) || resembles_percent(text); }

// A side's three places from the outer edge inward, which is how its tiles pack.
struct Places {
  std::vector<Frame> frames;
  std::size_t surely_filled = 0;
  std::size_t perhaps_filled = 0;  // a place that is not seen to be bare may hold a tile
};

std::optional<Phrase> amount_at(const Page& page, const Frame& tile) {
  constexpr float kDarkerThanBorder = 0.68F;  // the panel's border passes close by the outer amounts
  return page.phrase_in(tile[tile_layout().amount], kDarkerThanBorder);
}

// A tile of a page that is fading out is much fainter than the boldest amount in its row.
bool holds_tile(const Page& page, const Frame& tile, const cv::Vec3f& ground, float boldest) {
  constexpr float kLeastDepth = 0.6F, kLightestFoot = 150;
  const Area foot = tile[tile_layout().foot];
  const bool shows_foot = contains(page.picture(), foot);
  if (shows_foot && is_like(page.colour_of(foot), ground)) return false;
  const std::optional<Phrase> amount = amount_at(page, tile);
  if (amount && amount->depth > kLeastDepth * boldest &&
      resembles_amount(glimpse_glyphs(page.picture(), amount->line, Lettering::Plain))) {
    return true;
  }
  return shows_foot && brightness_of(page.colour_of(foot)) < kLightestFoot &&
         as_tier(glimpse_glyphs(page.picture(), tile[tile_layout().tier], Lettering::Outlined));
}

ByColumn<Places> places_in(const Page& page, const Frame& row, const cv::Vec3f& ground) {
  ByColumn<Places> sides;
  float boldest = 0;
  for (const Column column : kEvery<Column>) {
    for (const float x : row_layout().places[column]) {
      const std::optional<Phrase> amount = amount_at(page, sides[column].frames.emplace_back(row.moved(x, 0)));
      if (amount) boldest = std::max(boldest, amount->depth);
    }
  }
  const auto is_empty = [&](const Frame& tile) {
    const Area art = tile[tile_layout().art];
    return !amount_at(page, tile) && is_bare(page.picture(), tile[tile_layout().foot], ground) &&
           (!contains(page.picture(), art) || is_bare(page.picture(), art, ground));
  };
  for (Places& side : sides) {
    std::size_t& sure = side.surely_filled = side.frames.size();
    while (sure > 0 && !holds_tile(page, side.frames[sure - 1], ground, boldest)) --sure;
    side.perhaps_filled = std::find_if(side.frames.begin() + sure, side.frames.end(), is_empty) - side.frames.begin();
  }
  return sides;
}

// By its icon, which is the symbol of a class badge but dark on light, or else by its label.
std::optional<TroopClass> class_of_bar(const Page& page, const Frame& bar) {
  const Area around = grown(bar[row_layout().lowest_bar_icon], 0.5F);
  const cv::Size size(cvCeil(around.width), cvCeil(around.height));
  const Picture negative = ~patch_of(page.picture(), around, size);
  if (const auto badge = art::read_badge(negative, grown({{}, cv::Size2f(size)}, -0.25F)))
    return badge->symbol->troop_class;
  const Seen<Meaning> label = meaning_in(page, bar[row_layout().lowest_bar_label], Wordings::Classes);
  return label ? label->troop_class : std::nullopt;
}

// The classes whose power bars show the side's colour. One with very few troops is missed. The game leaves out the bar
// of a class that neither side has, so unless three are in view each must tell its own.
Classes classes_on_bars(const Page& page, const Frame& row, Column column) {
  constexpr float kClearTint = 70;
  const auto blueness = [&](const Frame& level, Column end) {
    const Area bar = level[row_layout().lowest_bar];
    const cv::Vec3f colour =
        page.colour_of({end == Column::Left ? bar.x : bar.br().x - bar.height, bar.y, bar.height, bar.height});
    return colour[0] - colour[2];
  };
  std::vector<Frame> bars;
  for (Frame level = row; bars.size() < kCountOf<TroopClass>; level = level.moved(0, -row_layout().bar_pitch)) {
    if (std::ranges::any_of(kEvery<Column>, [&](Column end) { return std::abs(blueness(level, end)) < kClearTint; }))
      break;
    bars.insert(bars.begin(), level);
  }
  Classes present;
  for (std::size_t i = 0; i < bars.size(); ++i) {
    if ((blueness(bars[i], column) > 0) != (column == Column::Left)) continue;
    const auto troop_class = bars.size() == kCountOf<TroopClass> ? kEvery<TroopClass>[i] : class_of_bar(page, bars[i]);
    if (troop_class) present.push_back(*troop_class);
  }
  return present;
}

std::optional<TroopLook> troop_on(const Page& page, const Frame& tile) {
  const Area art = tile[tile_layout().art];
  return contains(page.picture(), art) ? recognise_troop(page.picture(), art) : std::nullopt;
}

// Tiles run infantry, cavalry, archer from the left, and an absent class has none. These are the ways to leave classes
// out that fit the pictures and the bars, each from the outer edge inward.
std::vector<Classes> ways_to_fill(const Page& page, const Frame& row, Column column, const Places& places) {
  std::vector<Classes> ways;
  for (unsigned members = 1; members < 1U << kCountOf<TroopClass>; ++members) {
    Classes way(kEvery<TroopClass>.begin(), kEvery<TroopClass>.end());
    std::erase_if(way, [&](TroopClass one) { return (members >> index_of(one) & 1U) == 0; });
    if (column == Column::Right) std::ranges::reverse(way);
    if (way.size() >= places.surely_filled && way.size() <= places.perhaps_filled) ways.push_back(way);
  }
  if (ways.size() == 1) return ways;
  for (std::size_t i = 0; i < places.surely_filled; ++i) {
    const std::optional<TroopLook> look = troop_on(page, places.frames[i]);
    std::erase_if(ways, [&](const Classes& way) { return look && way[i] != look->troop_class; });
  }
  if (ways.size() <= 1) return ways;
  for (const TroopClass present : classes_on_bars(page, row, column)) {
    std::erase_if(ways, [&](const Classes& way) { return !std::ranges::contains(way, present); });
  }
  return ways;
}

// Amounts are centred under their tiles, so one that is not has lost a digit to the edge or to a page arrow.
Figure read_amount(const Page& page, const Frame& tile) {
  const std::optional<Phrase> phrase = amount_at(page, tile);
  if (!phrase) return {{BlankReason::Unclear, box_of(tile[tile_layout().amount])}};
  Figure amount = read_figure(page, *phrase, phrase->height(), Margins::Below);
  if (!has_full_height(*phrase, tile.length(row_layout().digit_height))) amount.content = BlankReason::CutOff;
  if (std::abs(phrase->centre().x - tile.anchor().x) > tile.length(tile_layout().off_centre)) {
    amount.withdraw(BlankReason::Covered);
  }
  return amount;
}

bool shows_red(const Page& page, const Frame& tile) {
  return art::tile_ground(page.picture(), tile[tile_layout().tile]) == Ground::Red ||
         art::ground_of(page.colour_of(tile[tile_layout().top_rim])) == Ground::Red;
}

TroopTile read_tile(const Page& page, const Frame& tile, const cv::Vec3f& ground) {
  TroopTile read{.tier = read_figure(page.picture(), tile[tile_layout().tier], Lettering::Outlined).as(as_tier),
                 .truegold = read_truegold(page, tile, tile_layout().truegold, ground)};
  // Tier 11 with a digit hidden reads as tier 1, but only its tile is red.
  if (read.tier && *read.tier < Tier{2} && shows_red(page, tile)) read.tier.withdraw(BlankReason::ColoursDisagree);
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

ByClass<TroopTile> read_column(const Page& page, const Frame& row, Column column, const Places& places) {
  const std::vector<Classes> ways =
      places.surely_filled > 0 ? ways_to_fill(page, row, column, places) : std::vector<Classes>{};
  const bool is_in_view = contains(page.picture(), places.frames.front()[tile_layout().amount]);
  const bool is_counted = places.surely_filled > 0 && places.surely_filled == places.perhaps_filled;
  const BlankReason reason = is_counted   ? BlankReason::UnknownClass
                             : is_in_view ? BlankReason::Covered
                                          : BlankReason::CutOff;
  const Box box = box_of(places.frames.front()[tile_layout().tile] | places.frames.back()[tile_layout().tile]);
  ByClass<TroopTile> troops;
  for (const TroopClass troop_class : kEvery<TroopClass>) {
    std::set<std::optional<std::size_t>> spots;
    for (const Classes& way : ways) {
      const auto found = std::ranges::find(way, troop_class);
      spots.insert(found == way.end() ? std::nullopt : std::optional<std::size_t>(found - way.begin()));
    }
    if (spots.size() != 1) {
      troops[troop_class] = {.count = {reason, box}, .tier = {reason, box}, .truegold = {reason, box}};
    } else if (const std::optional<std::size_t> spot = *spots.begin()) {
      troops[troop_class] = read_tile(page, places.frames[*spot], page.colour_of(row[row_layout().ground]));
    }
  }
  settle_shares(troops);
  for (TroopTile& tile : troops) {
    if (!tile.tier.is_shown()) tile = {.count = {Troops{}, {}, true}, .share = {Percent{}, {}, true}};
  }
  return troops;
}

Seen<Opponent> opponent_in(const Page& page, const Places& enemy) {
  for (std::size_t i = 0; i < enemy.surely_filled; ++i) {
    if (const std::optional<TroopLook> look = troop_on(page, enemy.frames[i])) {
      return {look->is_computers ? Opponent::Computer : Opponent::Player, box_of(enemy.frames[i][tile_layout().tile])};
    }
  }
  return {};
}

}  // namespace

void read_troop_tiles(const Page& page, const Frame& row, ReportStats& stats, std::vector<Box>& anchors) {
  constexpr float kLightPage = 190;
  const cv::Vec3f ground = page.colour_of(row[row_layout().ground]);
  if (brightness_of(ground) < kLightPage) return;
  const ByColumn<Places> sides = places_in(page, row, ground);
  if (std::ranges::all_of(sides, [](const Places& side) { return side.surely_filled == 0; })) return;
  for (const Column column : kEvery<Column>) {
    stats.troops[column] = read_column(page, row, column, sides[column]);
    for (std::size_t i = 0; i < sides[column].surely_filled; ++i) {
      anchors.push_back(box_of(sides[column].frames[i][tile_layout().tile]));
    }
  }
  stats.opponent = opponent_in(page, sides[Column::Right]);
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
