#include "ocr/art/tiles.h"

#include <utility>

#include "ocr/art/colours.h"

namespace shardwise::ocr::art {
namespace {

std::string quality_name(Ground ground) {
  constexpr EnumArray<Ground, std::string_view> kQualities{{"common", "uncommon", "rare", "epic", "mythic", "red"}};
  return std::string(kQualities[ground]);
}

bool is_widget_gold(const Picture& picture, const Area& area) {
  constexpr float kPalestWidget = 0.7F;
  return shade_of(median_colour(picture, part_of(area, {0.35F, 0.905F, 0.45F, 0.03F}))).saturation > kPalestWidget;
}

// A red piece's level sits in a pill whose colour changes every twenty levels.
std::optional<std::string> pill_fault(const Picture& picture, const Tile& tile) {
  const std::optional<Ground> seen = ground_of(median_colour(picture, tile.frame[tile.layout->pill_ground]));
  if (tile.ground != Ground::Red || !tile.level.number || !seen) return std::nullopt;
  Ground expected = Ground::Grey;
  for (const Pill& pill : layouts().pills) {
    if (*tile.level.number >= pill.from_level) expected = pill.ground;
  }
  if (seen == expected) return std::nullopt;
  return "the level does not fit the colour behind it";
}

std::optional<std::string> impossibility(const Tile& tile) {
  const std::optional<GearQuality> quality = enum_named<GearQuality>(quality_name(tile.ground));
  if (!quality) return tile.mastery.number ? std::optional("only mythic and red gear has mastery") : std::nullopt;
  if (!tile.level.number || !(tile.mastery.number || tile.mastery.is_absent)) return std::nullopt;
  return gear_fault(gear_as_shown(*quality, *tile.level.number, Mastery{tile.mastery.number.value_or(0)}));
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
  if (ground < Ground::Gold && !tile.mastery.is_likely) tile.mastery.is_absent = true;  // only mythic gear is forged
  return tile;
}

std::optional<GearKind> kind_of(const Picture& picture, const Tile& tile) {
  return recognise_gear(measure(picture, tile.frame, {0, 0, 1, 1}, 1));
}

void add_gear(const Picture& picture, const Tile& tile, const std::string& prefix, ScreenReading& reading) {
  reading.fields.push_back({prefix + "quality", Value(quality_name(tile.ground)), box_of(tile.frame.area)});
  const std::optional<std::string> wrong_pill = pill_fault(picture, tile);
  const std::optional<std::string> impossible = wrong_pill ? std::nullopt : impossibility(tile);
  const auto add = [&](const Label& label, const std::string& key, const std::optional<std::string>& fault) {
    if (fault) {
      reading.fields.push_back({key, Blank{BlankReason::RowsDoNotAddUp, *fault}, label.field(key).box});
    } else {
      add_label(label, key, reading);
    }
  };
  add(tile.level, prefix + "level", wrong_pill ? wrong_pill : impossible);
  add(tile.mastery, prefix + "mastery", impossible);
}

void add_label(const Label& label, const std::string& key, ScreenReading& reading) {
  Field field = label.field(key);
  if (label.is_absent) field.outcome = Value(std::int64_t{0});
  (label.is_absent ? reading.extras : reading.fields).push_back(std::move(field));
}

}  // namespace shardwise::ocr::art
