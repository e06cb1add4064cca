#include "ocr/art/gear_screens.h"

#include <array>
#include <opencv2/imgproc.hpp>

#include "ocr/art/boxes.h"
#include "ocr/art/colours.h"
#include "ocr/art/comparison.h"
#include "ocr/art/faces.h"
#include "ocr/art/hero_page.h"
#include "ocr/art/widget_popup.h"
#include "ocr/glyphs/glyphs.h"

namespace shardwise::ocr::art {
namespace {

constexpr float kMostOblong = 0.07F;
constexpr float kDimmest = 0.6F;  // anything darker lies behind a popup

bool looks_like_tile(const Picture& picture, const Area& box) {
  constexpr float kSmallest = 0.09F;  // of the page; smaller tiles are rewards, or belong to a report
  return std::abs(box.height / box.width - 1) < kMostOblong && box.width > kSmallest * page_width(picture) &&
         shade_of(median_colour(picture, part_of(box, layouts().tile_parts.foot))).brightness > kDimmest &&
         tile_ground(picture, box).has_value();
}

// Badges, a pill and the wearer's face may hide most of a tile's outline, but its colour still makes one square patch.
std::vector<Area> coloured_squares(const Picture& picture) {
  constexpr float kWorkingWidth = 360, kMostOblongPatch = 0.12F, kSmallestPatch = 25;
  constexpr float kRedPatch = 1.03F;  // the pill of red gear stands out this far above it, and further to the right
  const cv::Scalar palest(0, 85, 150), purest(180, 255, 255);
  const float scale = std::min(1.F, kWorkingWidth / std::min(picture.cols, picture.rows));
  cv::Mat shades, coloured;
  cv::cvtColor(shrunk(picture, {cvCeil(picture.cols * scale), cvCeil(picture.rows * scale)}), shades,
               cv::COLOR_BGR2HSV);
  cv::inRange(shades, palest, purest, coloured);
  std::vector<std::vector<cv::Point>> patches;
  cv::findContours(coloured, patches, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
  std::vector<Area> squares;
  for (const std::vector<cv::Point>& patch : patches) {
    const Area area = part_of({0, 0, 1 / scale, 1 / scale}, cv::boundingRect(patch));
    if (std::abs(area.width / area.height - 1) > kMostOblongPatch || area.width * scale < kSmallestPatch) continue;
    const bool is_red = tile_ground(picture, area) == Ground::Red;
    const float side = is_red ? area.height / kRedPatch : std::min(area.width, area.height);
    squares.emplace_back(is_red ? area.x : area.br().x - side, area.br().y - side, side, side);
  }
  return squares;
}

// Labels are placed from the outside of the rim, whose inside is often the clearer outline.
Area outermost(const Picture& picture, const Area& inner, std::span<const Area> boxes) {
  constexpr float kWidestRim = 0.075F, kSquare = 0.035F;
  Area outer = inner;
  for (const Area& box : boxes) {
    if (misfit(inner, box) < kWidestRim && box.area() > outer.area() &&
        std::abs(box.height / box.width - 1) < kSquare && looks_like_tile(picture, box))
      outer = box;
  }
  return outer;
}

// A tile that the outlines missed would renumber the rest, so each column is tried in each row.
void complete_grid(const Picture& picture, std::vector<Area>& tiles) {
  const std::vector<Area> found = tiles;
  for (const Area& column : found) {
    for (const Area& row : found) {
      const Area cell(column.x, row.y, column.width, row.height);
      if (!is_among(cell, tiles) && contains(picture, grown(cell, -0.03F)) && looks_like_tile(picture, cell))
        tiles.push_back(cell);
    }
  }
}

// A quick look for a plus sign, which spares other screens the careful one.
bool may_show_level(const Picture& picture, const Area& tile, std::span<const float> shifts) {
  const TileLayout& layout = layouts().tile;
  const Area place =
      part_of(tile, tile_ground(picture, tile) == Ground::Red ? layout.pill.front() : layout.level.front());
  return std::ranges::any_of(shifts, [&](float down) {
    return glimpse_glyphs(picture, moved(place, 0, down), Lettering::Outlined).starts_with('+');
  });
}

std::vector<Tile> find_tiles(const Picture& picture, std::span<const Area> boxes) {
  constexpr std::size_t kMostTiles = 80, kFewTiles = 5;
  std::vector<Area> candidates = coloured_squares(picture);
  candidates.insert(candidates.begin(), boxes.begin(), boxes.end());
  std::vector<Area> areas = best_apart(candidates, [&](const Area& box) { return looks_like_tile(picture, box); });
  areas.resize(std::min(areas.size(), kMostTiles));
  for (Area& area : areas) area = outermost(picture, area, candidates);
  complete_grid(picture, areas);
  sort_for_reading(areas, std::identity{});
  constexpr std::array kShifts{0.F, 0.2F, -0.2F, 0.45F, -0.45F};
  const std::span shifts(kShifts.data(), areas.size() > kFewTiles ? 1 : kShifts.size());
  if (std::ranges::none_of(areas, [&](const Area& area) { return may_show_level(picture, area, shifts); })) return {};
  std::vector<Tile> tiles;
  tiles.reserve(areas.size());
  for (const Area& area : areas) tiles.push_back(*read_tile(picture, area, layouts().tile));
  return tiles;
}

struct Piece {
  Tile tile;
  std::optional<GearKind> kind;
  std::optional<TroopClass> troop_class;
};

struct Findings {
  std::vector<Piece> gear;
  std::vector<Tile> widgets;
};

Piece piece_in(const Picture& picture, const Tile& tile) {
  Piece piece{tile, kind_of(picture, tile)};
  const Area corner = tile.frame[tile.layout->badge];
  if (const auto badge = may_be_badge(picture, corner) ? read_badge(picture, corner) : std::nullopt) {
    piece.troop_class = badge->symbol->troop_class;
    if (piece.kind && piece.kind->troop_class != piece.troop_class) piece.kind.reset();
  } else if (piece.kind) {
    piece.troop_class = piece.kind->troop_class;
  }
  return piece;
}

bool lines_up_with_gear(const Tile& tile, const std::vector<Tile>& tiles) {
  constexpr float kMostMisfit = 0.1F;
  const Area& own = tile.frame.area;
  return std::ranges::any_of(tiles, [&](const Tile& other) {
    const Area& area = other.frame.area;
    const float off_line =
        std::min(misfit(area, {{area.x, own.y}, own.size()}), misfit(area, {{own.x, area.y}, own.size()}));
    return &other != &tile && other.level.number && off_line < kMostMisfit;
  });
}

// No other item carries "+N". Beside one that does, a badge, a mastery or known art tells gear of level 0.
Findings sort_out(const Picture& picture, const std::vector<Tile>& tiles) {
  Findings findings;
  for (const Tile& tile : tiles) {
    const Piece piece = piece_in(picture, tile);
    const bool only_gear_has_it = piece.troop_class || tile.mastery.number || tile.level.number > kWidgetLevel.most;
    // A tint, or anything pale over its foot, makes a widget look like gear, so that needs other gear beside it.
    const bool is_unlike_widget = !tile.has_widget_ground && lines_up_with_gear(tile, tiles);
    if (only_gear_has_it || (tile.level.is_likely && is_unlike_widget)) {
      findings.gear.push_back(piece);
    } else if (tile.level.is_likely && tile.has_widget_ground) {
      findings.widgets.push_back(tile);
    } else if (!tile.level.is_absent && !tile.has_widget_ground && lines_up_with_gear(tile, tiles)) {
      break;  // it may be gear, and then the numbers of those after it are unknown
    }
  }
  return findings;
}

// Only Hero Comparison packs small tiles so tightly, and without its portraits they are nobody's gear.
bool are_of_comparison(const Picture& picture, const std::vector<Tile>& tiles) {
  constexpr float kLargest = 0.22F, kMostMisfit = 0.08F;
  const cv::Point2f pitch = layouts().comparison.tile_pitch;
  return std::ranges::any_of(tiles, [&](const Tile& tile) {
    const Area& own = tile.frame.area;
    // By their centres, since a pill makes a red tile's outline too large.
    const auto is_next = [&](const Tile& other) {
      const cv::Point2f apart = (centre_of(other.frame.area) - centre_of(own)) / own.width;
      return std::min(cv::norm(apart - cv::Point2f(pitch.x, 0)), cv::norm(apart - cv::Point2f(0, pitch.y))) <
             kMostMisfit;
    };
    return own.width < kLargest * static_cast<float>(picture.cols) && std::ranges::any_of(tiles, is_next);
  });
}

// The gear and widget screens show their tiles large. A report's page is never narrower than its picture.
bool may_be_subject(const Picture& picture, const Tile& tile) {
  constexpr float kSmallest = 0.125F;  // of the page
  const float page = shows_report_page(picture) ? static_cast<float>(picture.cols) : page_width(picture);
  return tile.level.number && tile.frame.area.width >= kSmallest * page;
}

// On the hero's page the pieces flank the figure, helm and gloves above chest and boots.
void add_wearer(const Picture& picture, const PageHeader& header, const Findings& findings, GearScreen& screen) {
  screen.wearer = hero_named_in(picture, header);
  if (findings.widgets.size() == 1) screen.widget = findings.widgets.front().level.as<WidgetLevel>();
  for (std::size_t i = 0; i < screen.gear.size(); ++i) {
    GearTile& piece = screen.gear[i];
    piece.troop_class = {header.badge.symbol->troop_class, piece.quality.box};
    if (screen.gear.size() == kCountOf<GearSlot>) piece.slot = {kEvery<GearSlot>[i], piece.quality.box};
    piece.worn = {true, piece.quality.box};
  }
}

SeenScreen gear_reading(const Picture& picture, const Findings& findings) {
  GearScreen screen;
  std::vector<Box> anchors;
  Seen<Game> game;
  for (const Piece& piece : findings.gear) {
    GearTile& gear = screen.gear.emplace_back(gear_on(picture, piece.tile));
    if (piece.troop_class) gear.troop_class = {*piece.troop_class, gear.quality.box};
    if (piece.kind) {
      gear.slot = {piece.kind->slot, gear.quality.box};
      game = {Game::KingShot};
    }
    anchors.push_back(gear.quality.box);
  }
  const std::optional<PageHeader> header =
      findings.gear.size() <= kCountOf<GearSlot> ? find_header(picture) : std::nullopt;
  const auto is_under_header = [&](const Piece& piece) {
    return piece.tile.frame.area.y > header->page.y + piece.tile.frame.area.height / 2;
  };
  if (header && std::ranges::all_of(findings.gear, is_under_header)) {
    add_wearer(picture, *header, findings, screen);
    if (header->badge.symbol->game) game = {*header->badge.symbol->game};
  }
  return {screen, anchors, game};
}

}  // namespace

std::optional<SeenScreen> read_gear_or_widget(const Picture& picture, std::span<const Area> boxes) {
  const std::vector<Tile> tiles = find_tiles(picture, boxes);
  if (std::ranges::none_of(tiles, [](const Tile& tile) { return tile.level.number.has_value(); })) return std::nullopt;
  const bool are_small = std::ranges::none_of(tiles, [&](const Tile& tile) { return may_be_subject(picture, tile); });
  const bool are_forged = std::ranges::any_of(tiles, [](const Tile& tile) { return tile.mastery.is_likely; });
  if (are_of_comparison(picture, tiles) || (are_small && are_forged)) {
    ReportHeroes report;
    for (auto& column : report.heroes) column[0] = unseen_hero(BlankReason::CutOff);
    return SeenScreen{report};
  }
  if (are_small) return std::nullopt;
  const Findings findings = sort_out(picture, tiles);
  if (!findings.gear.empty()) return gear_reading(picture, findings);
  if (findings.widgets.empty()) return std::nullopt;
  return read_widget(picture, findings.widgets.front());
}

}  // namespace shardwise::ocr::art
