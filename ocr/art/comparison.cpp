#include "ocr/art/comparison.h"

#include <array>

#include "ocr/art/boxes.h"
#include "ocr/art/colours.h"
#include "ocr/art/tiles.h"
#include "ocr/tables/covers.h"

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
    // Battle Details has facing portraits at the page's edges too, but on a blue and red banner.
    const bool is_on_page = is_report_page(colour_beside(0, layout_.page));
    return fills_page ? is_stacked || (is_on_page && (is_mirrored_ || holds_gear())) : is_mirrored_ && is_stacked;
  }

  // Nothing if it cannot be told which rows they are in.
  std::vector<Portrait> portraits() const {
    const int first = furthest_row(-1, layout_.heading_above), last = furthest_row(1, layout_.heading_below);
    const std::optional<int> top = top_row(first, last);
    if (!top) return {};
    std::vector<Portrait> found;
    for (const Column side : kEvery<Column>) {
      for (int row = *top; row <= last; ++row) {
        const Area area = portrait(side, row);
        if (holds_portrait(area)) {
          found.push_back({side, row - *top, look_at(picture_, area, layouts().square)});
        } else if (row < first || !is_vacant(area)) {
          found.push_back({side, row - *top, {{area}, &layouts().square}, true});
        }
      }
    }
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

  bool holds_portrait(const Area& area) const { return is_sure(area) || looks_like_portrait(area); }

  Colour colour_beside(int row, const Area& part) const {
    return median_colour(picture_, part_of(portrait(Column::Left, row), part));
  }

  bool is_vacant(const Area& area) const {
    constexpr float kMostOffPage = 40;  // an empty place may be a shade darker
    return contains(picture_, area) &&
           difference(median_colour(picture_, area), colour_beside(0, layout_.page)) < kMostOffPage;
  }

  bool is_heading(int row, const Area& part) const {
    // A gold tile can have a heading's colour, but not its length.
    constexpr float kMostUneven = 20;
    const Area far_end(layout_.across.x + 1 - part.br().x, part.y, part.width, part.height);
    const Colour colour = colour_beside(row, part);
    return contains(picture_, part_of(portrait(Column::Left, row), part)) &&
           is_heading_colour(colour, colour_beside(0, layout_.page)) &&
           difference(colour, colour_beside(row, far_end)) < kMostUneven;
  }

  // Whether a row lies off the top of the picture, or under the title bar.
  bool is_scrolled_away(int row) const {
    constexpr float kLightestBar = 0.5F;
    const Area area = portrait(Column::Left, row);
    const float page = area.width / layout_.portrait_width;
    const Area top_of_screen(area.x + page / 2, 0, page / 4, page / 10);
    const bool has_bar = shade_of(median_colour(picture_, top_of_screen)).brightness < kLightestBar ||
                         shade_of(median_colour(picture_, moved(top_of_screen, 0, 1))).brightness < kLightestBar;
    return area.y < (has_bar ? layouts().title_bar.lowest * page : 0);
  }

  // Beyond a heading or a gap may lie another panel, whose art can pass for a portrait.
  int furthest_row(int direction, const Area& heading) const {
    int furthest = 0;
    for (int row = direction; std::abs(row) < kRows && !is_heading(row - direction, heading); row += direction) {
      const auto is_filled = [&](Column side) {
        return row == furthest + direction ? holds_portrait(portrait(side, row)) : is_sure(portrait(side, row));
      };
      if (std::ranges::any_of(kEvery<Column>, is_filled)) furthest = row;
    }
    return furthest;
  }

  // The first whole row of the panel, which may be hidden. Rows count from it.
  std::optional<int> top_row(int first, int last) const {
    if (last - first >= kRows) return std::nullopt;
    const int highest = last + 1 - kRows;
    for (int row = first; row > highest; --row) {
      if (is_heading(row, layout_.heading_above) || (row == first && is_scrolled_away(row - 1))) return row;
    }
    const bool is_whole =
        first == highest || is_heading(highest, layout_.heading_above) || is_heading(last, layout_.heading_below);
    return is_whole && (first == highest || !is_scrolled_away(highest)) ? std::optional(highest) : std::nullopt;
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
  std::vector<Tile> gear;            // away from the portrait, the upper line first
  std::optional<BlankReason> doubt;  // about one of the places
};

Area tile_area(const Portrait& leader, int column, int line, std::span<const Area> boxes) {
  constexpr float kMostMisfit = 0.1F;
  const cv::Point2f pitch = layouts().comparison.tile_pitch;
  const int inward = leader.column == Column::Left ? column : -column;
  return snapped(moved(first_tile(leader.column, leader.face.frame.area), inward * pitch.x, line * pitch.y), boxes,
                 kMostMisfit);
}

// Tiles pack toward the portrait, and a place is empty only where the bare page is seen.
Equipment equipment_of(const Picture& picture, const Portrait& leader, std::span<const Area> boxes) {
  constexpr float kLeastContrast = 40;  // the page is pale and nearly grey, so a grey tile must be darker to count
  constexpr float kClearOfNeighbours = -0.25F;
  const ComparisonLayout& layout = layouts().comparison;
  const Area& portrait = leader.face.frame.area;
  const Colour page = median_colour(
      picture, part_of(leader.column == Column::Left ? portrait : moved(portrait, -layout.across.x, 0), layout.page));
  const auto is_empty = [&](const Area& place) { return is_bare(picture, grown(place, kClearOfNeighbours), page); };
  // No hero has so much as to fill the last place. If it differs from the page, either may be something else's colour.
  const bool is_page_sure =
      is_report_page(page) && is_empty(tile_area(leader, kTilesAcross - 1, kTilesDown - 1, boxes));
  Equipment equipment;
  for (int line = 0; line < kTilesDown; ++line) {
    bool has_ended = false;
    for (int column = 0; column < kTilesAcross - line; ++column) {
      const Area area = tile_area(leader, column, line, boxes);
      if (is_empty(area)) {
        if (!is_page_sure) equipment.doubt = BlankReason::Covered;
        has_ended = true;
        continue;
      }
      const bool stands_out = difference(page, median_colour(picture, grown(area, -0.1F))) > kLeastContrast;
      const std::optional<Tile> tile = stands_out ? read_tile(picture, area, layouts().report_tile) : std::nullopt;
      if (!contains(picture, area)) {
        equipment.doubt = BlankReason::CutOff;
      } else if (!tile || tile->is_covered || has_ended) {
        equipment.doubt = BlankReason::Covered;
      } else if (line == 0 && column == 0 && tile->has_widget_ground && !tile->mastery.number) {
        equipment.widget = tile;
      } else {
        equipment.gear.push_back(*tile);
      }
    }
  }
  // Of five tiles the first can only be the widget, however pale it looks.
  if (!equipment.doubt && equipment.gear.size() > kCountOf<GearSlot> && equipment.gear.front().ground == Ground::Gold) {
    equipment.widget = equipment.gear.front();
    equipment.gear.erase(equipment.gear.begin());
  }
  if (equipment.gear.size() > kCountOf<GearSlot>) equipment.doubt = BlankReason::Unclear;
  return equipment;
}

Seen<WidgetLevel> widget_of(const Portrait& leader, const Equipment& equipment) {
  if (!equipment.widget) {
    const Box box = box_of(first_tile(leader.column, leader.face.frame.area));
    return equipment.doubt ? Seen<WidgetLevel>{*equipment.doubt, box} : Seen<WidgetLevel>{WidgetLevel{0}, box, true};
  }
  const Label& level = equipment.widget->level;
  const Seen<WidgetLevel> seen = level.as_or_zero<WidgetLevel>();
  return level.number > kWidgetLevel.most ? Seen<WidgetLevel>{BlankReason::Unclear, seen.box} : seen;
}

std::vector<GearTile> gear_of(const Picture& picture, const Portrait& leader, const Equipment& equipment) {
  // Pieces are numbered as they lie, so with one in doubt none can be.
  if (equipment.doubt) return {{.quality = {*equipment.doubt, box_of(leader.face.frame.area)}}};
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

std::vector<Portrait> find_portraits(const Picture& picture, const Outlines& outlines) {
  for (const Area& square : outlines.squares) {
    const Lattice lattice(picture, outlines.squares, square);
    if (lattice.is_comparison()) return lattice.portraits();
  }
  return {};
}

ComparedHero unseen_hero(BlankReason reason) {
  return {{{reason}, {reason}, {reason}, {reason}, {reason}}, {reason}, {GearTile{.quality = {reason}}}};
}

std::optional<SeenScreen> read_comparison(const Picture& picture, const Outlines& outlines, const ArtLibrary* taught) {
  const std::vector<Portrait> leaders = find_portraits(picture, outlines);
  if (leaders.empty()) return std::nullopt;
  std::vector<Face> faces;
  std::ranges::transform(leaders, std::back_inserter(faces), &Portrait::face);
  const Seen<Game> game = game_of(faces);

  ReportHeroes report;
  std::vector<Box> anchors;
  for (const Portrait& leader : leaders) {
    if (leader.is_hidden) {
      const BlankReason reason = contains(picture, leader.face.frame.area) ? BlankReason::Covered : BlankReason::CutOff;
      report.heroes[leader.column].at(leader.row) = unseen_hero(reason);
      continue;
    }
    const Equipment equipment = equipment_of(picture, leader, outlines.boxes);
    ComparedHero hero{identify(picture, leader.face, game, taught), widget_of(leader, equipment),
                      gear_of(picture, leader, equipment)};
    add_progress(picture, leader.face, hero);
    report.heroes[leader.column].at(leader.row) = std::move(hero);
    anchors.push_back(box_of(leader.face.frame.area));
  }
  return SeenScreen{report, anchors, game};
}

}  // namespace shardwise::ocr::art
