#include "ocr/art/tiles.h"

#include <algorithm>
#include <array>
#include <ranges>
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

// Steel, a white banner and a dark page are grey as well, but few are as light as a grey tile and no lighter.
bool is_tile_grey(const Colour& colour) {
  constexpr float kDarkest = 0.35F, kLightest = 0.88F;
  const float brightness = shade_of(colour).brightness;
  return ground_of(colour) == Ground::Grey && brightness > kDarkest && brightness < kLightest;
}

// A red piece's level sits in a pill whose colour changes every twenty levels.
bool fits_pill(const Picture& picture, const Tile& tile) {
  if (tile.ground != Ground::Red || !tile.level.number) return true;
  Ground expected = Ground::Grey;
  for (const Pill& pill : layouts().pills) {
    if (*tile.level.number >= pill.from_level) expected = pill.ground;
  }
  const Area pill = tile.frame[tile.layout->pill_ground];
  if (expected != Ground::Grey) return ground_of(median_colour(picture, pill)).value_or(expected) == expected;
  // Any level that has lost a digit belongs in a grey pill, so this one must be seen to be grey from end to end.
  return std::ranges::all_of(std::array{0.F, 1.F, 2.F}, [&](float third) {
    return is_tile_grey(median_colour(picture, part_of(pill, {third / 3, 0, 1.F / 3, 1})));
  });
}

constexpr std::size_t kRingPoints = 24;

// The colours at a distance inside a tile's outline, clear of its round corners.
std::array<Colour, kRingPoints> ring_of(const Picture& picture, const Area& area, float inset) {
  constexpr int kPerSide = kRingPoints / 4;
  constexpr float kCorner = 0.22F;
  std::array<Colour, kRingPoints> colours;
  auto* next = colours.data();
  for (int i = 0; i < kPerSide; ++i) {
    const float along = kCorner + (1 - 2 * kCorner) * i / (kPerSide - 1);
    for (const cv::Point2f& point : {cv::Point2f(along, inset), {along, 1 - inset}, {inset, along}, {1 - inset, along}})
      *next++ = pixel_at(picture, point_in(area, point));
  }
  return colours;
}

// A box or a bubble can have a tile's colour, but it is flat, or does not end at the tile's outline.
bool may_be_cover(const Picture& picture, const Tile& tile) {
  constexpr int kSpills = 3, kSpillsUnderLabel = 8;
  const Area& area = tile.frame.area;
  constexpr float kFlattest = 0.5F, kEitherSide = 0.07F, kSameColour = 12;
  const auto inside = ring_of(picture, area, kEitherSide), outside = ring_of(picture, area, -kEitherSide);
  int spills = 0;
  for (const auto& [in, out] : std::views::zip(inside, outside)) spills += difference(in, out) < kSameColour;
  // Where no label shows that a tile is there, less is needed to doubt it.
  const bool has_label = tile.level.is_likely || tile.mastery.is_likely;
  return spills >= (has_label ? kSpillsUnderLabel : kSpills) || flat_share(picture, area) > kFlattest;
}

bool is_possible(const Tile& tile) {
  const std::optional<GearQuality> quality = enum_named<GearQuality>(name_of(quality_of(tile.ground)));
  if (!quality) return !tile.mastery.number;
  if (!tile.level.number || !(tile.mastery.number || tile.mastery.is_absent)) return true;
  return !gear_fault(gear_as_shown(*quality, *tile.level.number, Mastery{tile.mastery.number.value_or(0)}));
}

}  // namespace

std::optional<Ground> tile_ground(const Picture& picture, const Area& area) {
  constexpr int kLeastVotes = 11, kLeastLead = 3;  // badges, labels and art may cover half of the ring
  constexpr float kInset = 0.045F;
  EnumArray<Ground, int> votes;
  for (const Colour& colour : ring_of(picture, area, kInset)) {
    const std::optional<Ground> ground = ground_of(colour);
    if (ground && (ground != Ground::Grey || is_tile_grey(colour))) ++votes[*ground];
  }
  const Ground most = kEvery<Ground>[std::ranges::max_element(votes) - votes.begin()];
  const int lead = std::exchange(votes[most], 0);
  if (most != Ground::Grey) votes[Ground::Grey] = 0;  // steel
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
  const LabelKind& level_kind = tile.has_widget_ground ? kWidgetLevel : kGearLevel;
  if (ground != Ground::Red) tile.level = checked_at_end(picture, tile.frame, tile.level, level_kind);
  if (ground < Ground::Gold && !tile.mastery.is_likely) tile.mastery.is_absent = true;  // only mythic gear is forged
  // No label is a zero only where the tile itself shows, and not something that lies over it.
  const auto shows_tile = [&](const Area& rim) {
    return ground_of(median_colour(picture, part_of(area, rim))) == ground;
  };
  if (!shows_tile(layouts().tile_parts.beside_level)) tile.level.is_absent = false;
  // A level that could have another digit is whole only if the rim after it shows.
  if (ground != Ground::Red && may_lack_a_digit(tile.level, level_kind) &&
      !shows_tile(layouts().tile_parts.after_level))
    tile.level.number.reset();
  if (ground >= Ground::Gold && !shows_tile(layouts().tile_parts.beside_mastery)) tile.mastery.is_absent = false;
  tile.is_covered = may_be_cover(picture, tile);
  return tile;
}

std::optional<GearKind> kind_of(const Picture& picture, const Tile& tile) {
  return recognise_gear(measure(picture, tile.frame, {0, 0, 1, 1}, 1));
}

GearTile gear_on(const Picture& picture, const Tile& tile) {
  if (tile.is_covered) return {{BlankReason::Covered, box_of(tile.frame.area)}};
  GearTile gear{{quality_of(tile.ground), box_of(tile.frame.area)},
                tile.level.as_or_zero<int>(),
                tile.mastery.as_or_zero<Mastery>()};
  if (!fits_pill(picture, tile)) {
    gear.level.withdraw(BlankReason::ColoursDisagree);
  } else if (!is_possible(tile)) {
    gear.quality.withdraw(BlankReason::ImpossibleGear);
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
