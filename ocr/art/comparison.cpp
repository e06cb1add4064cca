#include "ocr/art/comparison.h"

#include <array>

#include "ocr/art/boxes.h"
#include "ocr/art/colours.h"
#include "ocr/art/tiles.h"

namespace shardwise::ocr::art {
namespace {

constexpr int kRows = ReportHeroes::kRows;
constexpr int kTilesAcross = 3, kTilesDown = 2;

Area first_tile(Column side, const Area& portrait) {
  const ComparisonLayout& layout = layouts().comparison;
  return part_of(portrait, side == Column::Left ? layout.first_tile : layout.first_tile_right);
}

// Where the six portraits would lie, if a known square is one of them.
class Lattice {
 public:
  Lattice(const Picture& picture, std::span<const Area> squares, const Area& known)
      : picture_(picture),
        squares_(squares),
        side_(centre_of(known).x < picture.cols / 2.F ? Column::Left : Column::Right),
        known_(known) {
    // A square's own width is too rough to find another seven widths away.
    const auto opposite = std::ranges::find_if(squares, [&](const Area& other) {
      return share_a_row(known, other) && is_about(width_between(known, other), known.width);
    });
    const float by_page = layout_.portrait_width * picture.cols;
    is_mirrored_ = opposite != squares.end();
    const float width = is_mirrored_                     ? width_between(known, *opposite)
                        : is_about(by_page, known.width) ? by_page
                                                         : known.width;
    known_ = centred_at(centre_of(known), {width, width * layouts().square.aspect});
  }

  // Other lists show the same squares, but neither at the page's very edge nor both mirrored and stacked.
  bool is_comparison() const {
    constexpr float kMostOffMargin = 0.015F;
    const auto page = static_cast<float>(picture_.cols);
    const bool fills_page = std::abs(portrait(Column::Left, 0).x / page - layout_.margin) < kMostOffMargin &&
                            is_about(layout_.portrait_width * page, known_.width);
    const bool is_stacked =
        std::ranges::any_of(std::array{-2, -1, 1, 2}, [&](int row) { return is_sure(portrait(side_, row)); });
    return fills_page ? is_mirrored_ || is_stacked || holds_gear() : is_mirrored_ && is_stacked;
  }

  std::vector<Leader> leaders() const {
    std::vector<Leader> found;
    int first_row = 0;
    for (const Column side : kEvery<Column>) {
      for (int row = 1 - kRows; row < kRows; ++row) {
        const Area area = portrait(side, row);
        if (!is_sure(area) && !looks_like_portrait(area)) continue;
        found.push_back({side, row, look_at(picture_, area, layouts().square)});
        first_row = std::min(first_row, row);
      }
    }
    for (Leader& leader : found) leader.row -= first_row;
    std::erase_if(found, [](const Leader& leader) { return leader.row >= kRows; });
    return found;
  }

 private:
  static bool is_about(float a, float b) {
    constexpr float kTolerance = 0.06F;
    return std::abs(a / b - 1) < kTolerance;
  }

  float width_between(const Area& a, const Area& b) const {
    return std::abs(centre_of(a).x - centre_of(b).x) / layout_.across.x;
  }

  Area portrait(Column side, int row) const {
    constexpr float kMostMisfit = 0.12F;
    const float across = static_cast<float>(index_of(side)) - static_cast<float>(index_of(side_));
    const Area expected = moved(known_, across * layout_.across.x, across * layout_.across.y + row * layout_.row_pitch);
    const auto found =
        std::ranges::find_if(squares_, [&](const Area& square) { return misfit(expected, square) < kMostMisfit; });
    return found == squares_.end() ? expected : centred_at(centre_of(*found), expected.size());
  }

  bool is_sure(const Area& area) const {
    return std::ranges::any_of(squares_, [&](const Area& square) { return misfit(area, square) < kUsualMisfit * 2; });
  }

  bool looks_like_portrait(const Area& area) const {
    return contains(picture_, area) && rarity_at(picture_, area, layouts().square) &&
           may_be_badge(picture_, part_of(area, layouts().square.badge));
  }

  bool holds_gear() const {
    return tile_ground(picture_, first_tile(side_, known_)).value_or(Ground::Grey) != Ground::Grey;
  }

  const ComparisonLayout& layout_ = layouts().comparison;
  const Picture& picture_;
  std::span<const Area> squares_;
  Column side_;
  Area known_;
  bool is_mirrored_ = false;
};

struct Equipment {
  std::optional<Tile> widget;
  std::vector<Tile> gear;  // away from the portrait, the upper line first
  bool is_cut_off = false;
};

Area tile_area(const Leader& leader, int column, int line, std::span<const Area> boxes) {
  constexpr float kMostMisfit = 0.1F;
  const cv::Point2f pitch = layouts().comparison.tile_pitch;
  const int inward = leader.side == Column::Left ? column : -column;
  return snapped(moved(first_tile(leader.side, leader.face.frame.area), inward * pitch.x, line * pitch.y), boxes,
                 kMostMisfit);
}

// The page is pale and nearly grey, so a grey tile must be darker than it to count.
bool holds_something(const Picture& picture, const Area& area) {
  constexpr float kLeastContrast = 40;
  const Colour page = median_colour(picture, part_of(area, layouts().tile_parts.page_below));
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

Seen<WidgetLevel> widget_of(const Leader& leader, const Equipment& equipment) {
  if (!equipment.widget) {
    return Label{.is_absent = !equipment.is_cut_off, .area = leader.face.frame.area}.as_or_zero<WidgetLevel>();
  }
  Label level = equipment.widget->level;
  if (level.number > kWidgetLevel.most) level.number.reset();
  return level.as_or_zero<WidgetLevel>();
}

std::vector<GearTile> gear_of(const Picture& picture, const Leader& leader, const Equipment& equipment) {
  // Pieces are numbered as they lie, so with one in doubt none can be.
  if (equipment.is_cut_off || equipment.gear.size() > kCountOf<GearSlot>) {
    return {{.quality = {BlankReason::Unclear, box_of(leader.face.frame.area)}}};
  }
  std::vector<GearTile> pieces;
  for (const Tile& tile : equipment.gear) {
    // A full set lies in the order of its slots. With a piece missing, only the art can tell.
    std::optional<GearSlot> slot;
    if (equipment.gear.size() == kCountOf<GearSlot>) {
      slot = kEvery<GearSlot>[pieces.size()];
    } else if (const std::optional<GearKind> kind = kind_of(picture, tile)) {
      slot = kind->slot;
    }
    GearTile& piece = pieces.emplace_back(gear_on(picture, tile));
    piece.slot = seen_or(slot, BlankReason::UnknownArt, piece.quality.box);
  }
  sort_for_reading(pieces, [](const GearTile& piece) { return Area(rect_of(piece.quality.box)); });
  return pieces;
}

}  // namespace

std::vector<Leader> find_leaders(const Picture& picture, const Outlines& outlines) {
  for (const Area& square : outlines.squares) {
    const Lattice lattice(picture, outlines.squares, square);
    if (lattice.is_comparison()) return lattice.leaders();
  }
  return {};
}

std::optional<SeenScreen> read_comparison(const Picture& picture, const Outlines& outlines, const ArtLibrary* taught) {
  const std::vector<Leader> leaders = find_leaders(picture, outlines);
  if (leaders.empty()) return std::nullopt;
  std::vector<Face> faces;
  std::ranges::transform(leaders, std::back_inserter(faces), &Leader::face);
  const Seen<Game> game = game_of(faces);

  ReportHeroes report;
  std::vector<Box> anchors;
  for (const Leader& leader : leaders) {
    const Equipment equipment = equipment_of(picture, leader, outlines.boxes);
    ComparedHero hero{identify(picture, leader.face, game, taught), widget_of(leader, equipment),
                      gear_of(picture, leader, equipment)};
    add_progress(picture, leader.face, hero);
    report.heroes[leader.side].at(leader.row) = std::move(hero);
    anchors.push_back(box_of(leader.face.frame.area));
  }
  return SeenScreen{report, anchors, game};
}

}  // namespace shardwise::ocr::art
