#include "ocr/art/comparison.h"

#include <fmt/core.h>

#include "ocr/art/boxes.h"
#include "ocr/art/colours.h"
#include "ocr/art/tiles.h"

namespace shardwise::ocr::art {
namespace {

constexpr int kRows = 3;
constexpr int kTilesAcross = 3, kTilesDown = 2;

class Comparison {
 public:
  Comparison(const Picture& picture, std::span<const Area> boxes, const Area& known)
      : picture_(picture),
        boxes_(boxes),
        side_(centre_of(known).x < picture.cols / 2.F ? Side::Left : Side::Right),
        known_(known) {}

  // Other lists show the same squares, but not mirrored at this distance, nor stacked at the page's very edge.
  bool is_real() const {
    constexpr float kTolerance = 0.012F;
    int left = 0, right = 0;
    for (int row = 1 - kRows; row < kRows; ++row) {
      left += is_portrait(portrait(Side::Left, row));
      right += is_portrait(portrait(Side::Right, row));
    }
    const auto page = static_cast<float>(picture_.cols);
    const bool fills_page = std::abs(portrait(Side::Left, 0).x / page - layout_.margin) < kTolerance &&
                            std::abs(known_.width / page - layout_.portrait_width) < kTolerance / 2;
    return (left > 0 && right > 0) || (fills_page && left + right > 1);
  }

  std::vector<Leader> leaders() const {
    std::vector<int> rows;
    for (int row = 1 - kRows; row < kRows; ++row) {
      if (is_portrait(portrait(Side::Left, row)) || is_portrait(portrait(Side::Right, row))) rows.push_back(row);
    }
    std::vector<Leader> found;
    for (const Side side : kEvery<Side>) {
      for (const int row : rows) {
        const Area area = portrait(side, row);
        if (is_portrait(area)) found.push_back({side, row - rows.front(), look_at(picture_, area, layouts().square)});
      }
    }
    return found;
  }

 private:
  Area portrait(Side side, int row) const {
    const float across = static_cast<float>(index_of(side)) - static_cast<float>(index_of(side_));
    const Area expected = moved(known_, across * layout_.across.x, across * layout_.across.y + row * layout_.row_pitch);
    // Seven widths away, half a pixel in the known width is a miss of several.
    constexpr float kMostMisfit = 0.15F;
    return snapped(expected, boxes_, across == 0 ? kUsualMisfit : kMostMisfit);
  }

  bool is_portrait(const Area& area) const {
    return contains(picture_, area) && rarity_at(picture_, area, layouts().square) && has_white_rim(picture_, area) &&
           may_be_badge(picture_, part_of(area, layouts().square.badge));
  }

  const ComparisonLayout& layout_ = layouts().comparison;
  const Picture& picture_;
  std::span<const Area> boxes_;
  Side side_;
  Area known_;
};

struct Equipment {
  std::optional<Tile> widget;
  std::vector<Tile> gear;  // away from the portrait, the upper line first
  bool is_cut_off = false;
};

Area tile_area(const Leader& leader, int column, int line, std::span<const Area> boxes) {
  constexpr float kMostMisfit = 0.1F;
  const ComparisonLayout& layout = layouts().comparison;
  const bool is_left = leader.side == Side::Left;
  const Area first = leader.face.frame[is_left ? layout.first_tile : layout.first_tile_right];
  return snapped(moved(first, (is_left ? column : -column) * layout.tile_pitch.x, line * layout.tile_pitch.y), boxes,
                 kMostMisfit);
}

// The page is pale and nearly grey, so a grey tile must be darker than it to count.
bool holds_something(const Picture& picture, const Area& area) {
  constexpr float kLeastContrast = 40;
  const Colour page = median_colour(picture, part_of(area, {0.2F, 1.06F, 0.2F, 0.02F}));
  const Colour inside = median_colour(picture, grown(area, -0.1F));
  return difference(page, inside) > kLeastContrast;
}

Equipment equipment_of(const Picture& picture, const Leader& leader, std::span<const Area> boxes) {
  Equipment equipment;
  for (int place = 0; place < kTilesAcross * kTilesDown; ++place) {
    const Area area = tile_area(leader, place % kTilesAcross, place / kTilesAcross, boxes);
    if (!holds_something(picture, area)) continue;
    const std::optional<Tile> tile = read_tile(picture, area, layouts().report_tile);
    if (!tile || !contains(picture, area)) {
      equipment.is_cut_off = true;
    } else if (place == 0 && tile->has_widget_ground && !tile->mastery.number) {
      equipment.widget = tile;
    } else {
      equipment.gear.push_back(*tile);
    }
  }
  return equipment;
}

void add_widget(const Leader& leader, const Equipment& equipment, const std::string& key, ScreenReading& reading) {
  if (equipment.widget) {
    Label level = equipment.widget->level;
    if (level.number > kWidgetLevel.most) level.number.reset();
    add_label(level, key, reading);
  } else if (!equipment.is_cut_off) {
    add_label({.is_absent = true, .area = leader.face.frame.area}, key, reading);
  }
}

void add_gear_of(const Picture& picture, const Equipment& equipment, const std::string& prefix,
                 ScreenReading& reading) {
  std::vector<std::pair<Tile, std::optional<GearSlot>>> pieces;
  for (const Tile& tile : equipment.gear) {
    // A full set lies in the order of its slots. With a piece missing, only the art can tell.
    std::optional<GearSlot> slot;
    if (equipment.gear.size() == kCountOf<GearSlot>) {
      slot = kEvery<GearSlot>[pieces.size()];
    } else if (const std::optional<GearKind> kind = kind_of(picture, tile)) {
      slot = kind->slot;
    }
    pieces.emplace_back(tile, slot);
  }
  sort_for_reading(pieces, [](const auto& piece) { return piece.first.frame.area; });
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const auto& [tile, slot] = pieces[i];
    const std::string piece = fmt::format("{}gear.{}.", prefix, i);
    add_gear(picture, tile, piece, reading);
    reading.extras.push_back({piece + "slot", outcome_of(slot), box_of(tile.frame.area)});
  }
}

void add_equipment(const Picture& picture, const Leader& leader, std::span<const Area> boxes, const std::string& prefix,
                   ScreenReading& reading) {
  const Equipment equipment = equipment_of(picture, leader, boxes);
  add_widget(leader, equipment, prefix + "widget", reading);
  if (equipment.is_cut_off || equipment.gear.size() > kCountOf<GearSlot>) {
    // Pieces are numbered as they lie, so with one in doubt none can be.
    reading.fields.push_back({prefix + "gear.0.quality", Blank{}, box_of(leader.face.frame.area)});
  } else {
    add_gear_of(picture, equipment, prefix, reading);
  }
}

}  // namespace

std::vector<Leader> find_leaders(const Picture& picture, std::span<const Area> boxes) {
  for (const Area& square : find_squares(picture, boxes)) {
    const Comparison comparison(picture, boxes, square);
    if (comparison.is_real()) return comparison.leaders();
  }
  return {};
}

std::optional<ScreenReading> read_comparison(const Picture& picture, std::span<const Area> boxes,
                                             const ArtLibrary* taught) {
  const std::vector<Leader> leaders = find_leaders(picture, boxes);
  if (leaders.empty()) return std::nullopt;
  std::vector<Face> faces;
  std::ranges::transform(leaders, std::back_inserter(faces), &Leader::face);
  const bool sister_game = is_sister_game(faces);

  ScreenReading reading{Screen::ReportHeroes};
  for (const Leader& leader : leaders) {
    const std::string prefix = fmt::format("{}.hero.{}.", name_of(leader.side), leader.row);
    FaceFields identity = identify(picture, leader.face, prefix, sister_game, taught);
    reading.fields.push_back(std::move(identity.hero));
    reading.extras.insert(reading.extras.end(), {std::move(identity.troop_class), std::move(identity.rarity)});
    add_progress(picture, leader.face, prefix, reading.fields);
    add_equipment(picture, leader, boxes, prefix, reading);
    reading.anchors.push_back(box_of(leader.face.frame.area));
  }
  return reading;
}

}  // namespace shardwise::ocr::art
