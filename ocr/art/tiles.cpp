#include "ocr/art/tiles.h"

#include <utility>

#include "ocr/art/colours.h"

namespace shardwise::ocr::art {
namespace {

TileQuality quality_of(Ground ground) {
  using enum TileQuality;
  return EnumArray<Ground, TileQuality>{{Common, Uncommon, Rare, Epic, Mythic, Red}}[ground];
}

bool is_widget_gold(const Picture& picture, const Area& area) {
  constexpr float kPalestWidget = 0.7F;
  return shade_of(median_colour(picture, part_of(area, layouts().tile_parts.widget_foot))).saturation > kPalestWidget;
}

// A red piece's level sits in a pill whose colour changes every twenty levels.
bool fits_pill(const Picture& picture, const Tile& tile) {
  const std::optional<Ground> seen = ground_of(median_colour(picture, tile.frame[tile.layout->pill_ground]));
  if (tile.ground != Ground::Red || !tile.level.number || !seen) return true;
  Ground expected = Ground::Grey;
  for (const Pill& pill : layouts().pills) {
    if (*tile.level.number >= pill.from_level) expected = pill.ground;
  }
  return seen == expected;
}

bool is_possible(const Tile& tile) {
  const std::optional<GearQuality> quality = enum_named<GearQuality>(name_of(quality_of(tile.ground)));
  if (!quality) return !tile.mastery.number;
  if (!tile.level.number || !(tile.mastery.number || tile.mastery.is_absent)) return true;
  return !gear_fault(gear_as_shown(*quality, *tile.level.number, Mastery{tile.mastery.number.value_or(0)}));
}

}  // namespace

std::optional<Ground> tile_ground(const Picture& picture, const Area& area) {
  constexpr int kPerSide = 6, kLeastVotes = 11, kLeastLead = 3;  // badges, labels and art may cover half of the ring
  constexpr float kInset = 0.045F, kCorner = 0.22F;
  EnumArray<Ground, int> votes;
  for (int i = 0; i < kPerSide; ++i) {
    const float along = kCorner + (1 - 2 * kCorner) * i / (kPerSide - 1);
    for (const cv::Point2f& point :
         {cv::Point2f(along, kInset), {along, 1 - kInset}, {kInset, along}, {1 - kInset, along}}) {
      if (const std::optional<Ground> ground = ground_of(pixel_at(picture, point_in(area, point)))) ++votes[*ground];
    }
  }
  const Ground most = kEvery<Ground>[std::ranges::max_element(votes) - votes.begin()];
  const int lead = std::exchange(votes[most], 0);
  if (most != Ground::Grey) votes[Ground::Grey] = 0;  // white rims and steel
  return lead >= kLeastVotes && lead >= kLeastLead * std::ranges::max(votes.values) ? std::optional(most)
                                                                                    : std::nullopt;
}

std::optional<Tile> read_tile(const Picture& picture, const Area& area, const TileLayout& layout) {
  const std::optional<Ground> ground = tile_ground(picture, area);
  if (!ground) return std::nullopt;
  Tile tile{{area}, &layout, *ground, ground == Ground::Gold && is_widget_gold(picture, area)};
  const std::vector<Area>& places = ground == Ground::Red    ? layout.pill
                                    : tile.has_widget_ground ? layout.widget
                                                             : layout.level;
  tile.level = read_label(picture, tile.frame, places, kGearLevel);
  tile.mastery = read_label(picture, tile.frame, layout.mastery, kMasteryLevel);
  tile.mastery = checked_at_end(picture, tile.frame, tile.mastery, kMasteryLevel);
  // A pill's label is centred, and its colour checks it.
  if (ground != Ground::Red)
    tile.level = checked_at_end(picture, tile.frame, tile.level, tile.has_widget_ground ? kWidgetLevel : kGearLevel);
  if (ground < Ground::Gold && !tile.mastery.is_likely) tile.mastery.is_absent = true;  // only mythic gear is forged
  // No label is a zero only where the tile itself shows, and not something that lies over it.
  const auto shows_tile = [&](const Area& rim) {
    return ground_of(median_colour(picture, part_of(area, rim))) == ground;
  };
  if (!shows_tile(layouts().tile_parts.beside_level)) tile.level.is_absent = false;
  if (ground >= Ground::Gold && !shows_tile(layouts().tile_parts.beside_mastery)) tile.mastery.is_absent = false;
  return tile;
}

std::optional<GearKind> kind_of(const Picture& picture, const Tile& tile) {
  return recognise_gear(measure(picture, tile.frame, {0, 0, 1, 1}, 1));
}

GearTile gear_on(const Picture& picture, const Tile& tile) {
  GearTile gear{{quality_of(tile.ground), box_of(tile.frame.area)},
                tile.level.as_or_zero<int>(),
                tile.mastery.as_or_zero<Mastery>()};
  if (!fits_pill(picture, tile)) {
    gear.level.withdraw(BlankReason::ColoursDisagree);
  } else if (!is_possible(tile)) {
    gear.level.withdraw(BlankReason::ImpossibleGear);
    gear.mastery.withdraw(BlankReason::ImpossibleGear);
  }
  // A piece needs this mastery to turn red, so one digit there has lost another.
  constexpr Mastery kLeastOnRed{10};
  if (tile.ground == Ground::Red && gear.mastery && *gear.mastery < kLeastOnRed)
    gear.mastery.withdraw(BlankReason::Covered);
  return gear;
}

}  // namespace shardwise::ocr::art
