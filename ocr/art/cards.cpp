#include "ocr/art/cards.h"

#include <iterator>

#include "ocr/art/boxes.h"
#include "ocr/art/colours.h"
#include "ocr/art/labels.h"
#include "ocr/median.h"

namespace shardwise::ocr::art {
namespace {

constexpr int kMostColumns = 5;
constexpr float kLeastContrast = 12;  // between a card and the page
constexpr float kMostAspectError = 0.04F;

// Dimming halves every colour, so that hardly any of the card is bright.
bool is_dimmed(const Picture& picture, const Face& face) {
  constexpr float kDimmestOwned = 0.58F;
  constexpr int kAcross = 8;
  int bright = 0;
  for (int y = 1; y <= kAcross; ++y) {
    for (int x = 1; x <= kAcross; ++x) {
      const cv::Point2f point = point_in(face.frame.area, {x / (kAcross + 1.F), y / (kAcross + 2.F)});
      bright += shade_of(pixel_at(picture, point)).brightness > kDimmestOwned;
    }
  }
  return bright < kAcross * kAcross / 4;
}

// A hero not yet owned is dimmed and shows white figures on a dark bar, until there are shards enough to fill it green.
bool is_locked(const Picture& picture, const Face& face) {
  constexpr float kDimmestFigures = 110, kLightestBar = 0.33F;
  if (face.layout != &layouts().card || (face.stars && face.stars->is_distinct && face.stars->game)) return false;
  const Area& figures = layouts().card_parts.shard_bar;
  const Colour bar_end = median_colour(picture, face.frame[layouts().card_parts.shard_bar_end]);
  const bool has_bar =
      is_dimmed(picture, face) ? shade_of(bar_end).brightness < kLightestBar : ground_of(bar_end) == Ground::Green;
  if (!has_bar) return false;
  const Picture patch = patch_of(picture, face.frame[figures], {48, 10});
  return std::any_of(patch.begin(), patch.end(),
                     [](const cv::Vec3b& pixel) { return std::min({pixel[0], pixel[1], pixel[2]}) > kDimmestFigures; });
}

Label shards_on(const Picture& picture, const Face& face) {
  return read_label(picture, face.frame, layouts().card_parts.shard_bar, kShardsHeld);
}

// Anything dark or green with some white in it looks like the bar, so a lock is reported only on its figures.
bool is_surely_locked(const Picture& picture, const Face& face) {
  return is_locked(picture, face) && shards_on(picture, face).is_likely;
}

// A card behind a popup is dimmed all over, and is not what the screenshot is of.
bool is_surely_card(const Picture& picture, const Face& face) {
  return face.badge && face.rarity && ((face.stars && !is_dimmed(picture, face)) || is_locked(picture, face));
}

std::vector<Area> find_tall_cards(const Picture& picture, std::span<const Area> boxes) {
  constexpr int kLeastPetals = 16;
  constexpr float kNarrowestCard = 0.15F;
  const HeroLayout& layout = layouts().card;
  const bool may_be_squashed = is_wider_than_phone(picture);
  // Outlines that take in a gap or a button would pass too, so those of a card's own shape go first.
  constexpr float kExactAspect = 0.015F;
  std::vector<Area> ordered(boxes.begin(), boxes.end());
  std::ranges::stable_partition(
      ordered, [&](const Area& box) { return std::abs(Frame{box, layout.aspect}.squash() - 1) < kExactAspect; });
  std::vector<Area> cards = best_apart(ordered, [&](const Area& box) {
    if (!may_be_squashed && std::abs(Frame{box, layout.aspect}.squash() - 1) > kMostAspectError) return false;
    if (box.width < kNarrowestCard * page_width(picture) || !rarity_at(picture, box, layout)) return false;
    const bool has_foot = count_petals(picture, part_of(box, layout.stars.row), layout.stars.radius) >= kLeastPetals ||
                          is_locked(picture, {{box}, &layout});
    return has_foot && is_surely_card(picture, look_at(picture, box, layout));
  });
  // The lip at a card's foot is not always seen, so its width tells its height better. Cards that are alike share a
  // size.
  const std::vector<Area> found = cards;
  for (Area& card : cards) {
    std::vector<float> widths, heights;
    for (const Area& other : found) {
      if (misfit(card, {card.tl(), other.size()}) > kMostAspectError) continue;
      widths.push_back(other.width);
      heights.push_back(other.height);
    }
    card = {card.x, card.y, median_of(widths), median_of(heights)};
    if (std::abs(Frame{card, layout.aspect}.squash() - 1) < kMostAspectError) card.height = card.width * layout.aspect;
  }
  return cards;
}

void add_unless_there(const Area& card, std::vector<Area>& cards) {
  if (!is_among(card, cards)) cards.push_back(card);
}

// Finds the other cards of a grid from one of them, by their ground alone: it outlasts a pen, a pointer and any blur.
class Grid {
 public:
  Grid(const Picture& picture, std::span<const Area> boxes, const HeroLayout& layout, cv::Point2f pitch)
      : picture_(picture), boxes_(boxes), layout_(layout), pitch_(pitch) {}

  std::vector<Area> cards_around(const Area& known) const {
    std::vector<Area> cards = row_through(known);
    if (pitch_.y == 0) return cards;
    for (const float direction : {-1.F, 1.F}) {
      for (Area level = known;;) {
        const std::vector<Area> row = row_through(moved(level, 0, direction * pitch_.y));
        const auto whole = std::ranges::count_if(
            row, [&](const Area& cell) { return direction < 0 ? shows_top(cell) : shows_foot(cell); });
        if (whole == 0 || 2 * whole < std::ssize(row)) break;
        level = row.front();
        cards.append_range(row);
      }
    }
    fill_gaps(cards);
    return cards;
  }

 private:
  // A list fills row by row, so every place before its last card holds one, whatever hides it.
  void fill_gaps(std::vector<Area>& cards) const {
    sort_for_reading(cards, std::identity{});
    const std::vector<Area> seen = cards;
    for (const Area& column : seen) {
      for (const Area& row : seen) {
        if (!share_a_row(row, seen.back()) || column.x < seen.back().x)
          add_unless_there({{column.x, row.y}, row.size()}, cards);
      }
    }
  }

  std::vector<Area> row_through(const Area& cell) const {
    std::vector<Area> row;
    for (int column = 1 - kMostColumns; column < kMostColumns; ++column) {
      const Area next = snapped(moved(cell, column * pitch_.x, 0), boxes_);
      if (is_in_view(next) && holds_card(next)) row.push_back(next);
    }
    return row;
  }

  bool is_in_view(const Area& cell) const {
    return contains(picture_, part_of(cell, grown(layout_.badge, -0.1F) | layout_.grounds.back() | layout_.stars.row));
  }

  // Whether `inside` the cell differs from the gap on either side of it, at the same height.
  bool stands_out(const Area& cell, const Area& inside) const {
    const Colour colour = median_colour(picture_, part_of(cell, inside));
    return std::ranges::all_of(layouts().card_parts.gaps, [&](const Area& side) {
      const Area gap = part_of(cell, {side.x, inside.y, side.width, inside.height});
      return !contains(picture_, gap) || difference(colour, median_colour(picture_, gap)) > kLeastContrast;
    });
  }

  bool holds_card(const Area& cell) const {
    const bool has_ground = rarity_at(picture_, cell, layout_) && stands_out(cell, layout_.grounds.back());
    if (&layout_ == &layouts().square) return rarity_at(picture_, cell, layout_) && has_white_rim(picture_, cell);
    if (has_ground && pitch_.y > 0) return true;
    // An empty slot of Deploy is a darker shade of the brown page, so something more than its colour must show.
    const Face face = look_at(picture_, cell, layout_);
    if (face.stars && face.stars->is_distinct) return true;
    return has_ground && (face.badge || face.stars || may_be_badge(picture_, face.frame[layout_.badge]));
  }

  // A list's edge may cut a row anywhere. The row counts when all that is read of it is in view.
  bool shows_top(const Area& cell) const { return stands_out(cell, layouts().card_parts.top_edge); }
  bool shows_foot(const Area& cell) const {
    const Face face = look_at(picture_, cell, layout_);
    return shows_top(cell) && (face.stars || is_surely_locked(picture_, face));
  }

  const Picture& picture_;
  std::span<const Area> boxes_;
  const HeroLayout& layout_;
  cv::Point2f pitch_;
};

std::ptrdiff_t count_sure(const Picture& picture, const std::vector<Area>& cells, const HeroLayout& layout) {
  return std::ranges::count_if(
      cells, [&](const Area& cell) { return is_surely_card(picture, look_at(picture, cell, layout)); });
}

// Deploy may show a single card, but only a roster of several bears out a squashed or dimmed one.
bool is_believable_alone(const Picture& picture, const Area& card) {
  const Face face = look_at(picture, card, layouts().card);
  return std::abs(face.frame.squash() - 1) < kMostAspectError && face.stars && face.stars->is_distinct &&
         !is_dimmed(picture, face);
}

// With a neighbour too unclear to place, a card's number would be a guess.
bool has_neighbour(const Picture& picture, std::span<const Area> boxes, const Area& card) {
  return std::ranges::any_of(layouts().card_grids, [&](const cv::Point2f& pitch) {
    return Grid(picture, boxes, layouts().card, pitch).cards_around(card).size() > 1;
  });
}

std::vector<Area> completed_cards(const Picture& picture, std::span<const Area> boxes) {
  constexpr std::ptrdiff_t kSeveral = 3;
  const HeroLayout& layout = layouts().card;
  std::vector<Area> cards;
  for (const Area& sure : find_tall_cards(picture, boxes)) {
    if (is_among(sure, cards)) continue;
    std::vector<Area> best{sure};
    std::ptrdiff_t most_sure = 1;
    for (const cv::Point2f& pitch : layouts().card_grids) {
      std::vector<Area> grid = Grid(picture, boxes, layout, pitch).cards_around(sure);
      const std::ptrdiff_t count = count_sure(picture, grid, layout);
      if (count > most_sure) std::tie(best, most_sure) = std::pair(std::move(grid), count);
      if (most_sure >= kSeveral) break;
    }
    if (most_sure < kSeveral && !is_believable_alone(picture, sure)) continue;
    if (most_sure == 1 && has_neighbour(picture, boxes, sure)) continue;
    for (const Area& card : best) add_unless_there(card, cards);
  }
  return cards;
}

// The distance between two squares of a row tells their size better than their own outlines do.
std::optional<float> width_by_spacing(const std::vector<Area>& squares, float pitch) {
  constexpr float kMostMisfit = 0.05F;
  std::vector<float> widths;
  for (const Area& left : squares) {
    for (const Area& right : squares) {
      const float apart = (centre_of(right).x - centre_of(left).x) / pitch;
      const float width = apart / std::max(1.F, std::round(apart / left.width));
      if (share_a_row(left, right) && std::abs(width / left.width - 1) < kMostMisfit) widths.push_back(width);
    }
  }
  return widths.empty() ? std::nullopt : std::optional(median_of(widths));
}

// The picker dims a hero who is already chosen and ticks it. Returns the picture with such squares as bright as the
// rest, or an empty one if there is none.
Picture with_ticked_brightened(const Picture& picture, const Area& square) {
  constexpr float kDarkestRim = 70, kLightestRim = 190, kRimWidth = 0.12F;
  const cv::Point2f pitch = layouts().picker_grid;
  const int rows = cvCeil(static_cast<float>(picture.rows) / (pitch.y * square.height));
  Picture brightened;
  for (int row = -rows; row <= rows; ++row) {
    for (int column = 1 - kMostColumns; column < kMostColumns; ++column) {
      const Area cell = moved(square, column * pitch.x, row * pitch.y);
      if (!contains(picture, cell)) continue;
      if (ground_of(median_colour(picture, part_of(cell, layouts().card_parts.tick))) != Ground::Green) continue;
      const Colour rim = median_colour(picture, part_of(cell, layouts().square_rim.front()));
      if (ground_of(rim) != Ground::Grey || rim[1] < kDarkestRim || rim[1] > kLightestRim) continue;
      if (brightened.empty()) brightened = picture.clone();
      brightened(cv::Rect(grown(cell, kRimWidth)) & cv::Rect({}, picture.size())) *= 255 / rim[1];
    }
  }
  return brightened;
}

// The grid places a square only to a pixel or two. Where that is not enough, its own stars place it.
Face best_look_at(const Picture& picture, const Area& square) {
  const HeroLayout& layout = layouts().square;
  const auto worth = [](const Face& face) { return int{face.badge.has_value()} + int{face.stars && face.stars->step}; };
  Face by_grid = look_at(picture, square, layout);
  if (worth(by_grid) == 2) return by_grid;
  Face by_stars = look_at(picture, square_by_stars(picture, square), layout);
  return worth(by_stars) > worth(by_grid) && by_stars.stars && by_stars.stars->is_distinct ? by_stars : by_grid;
}

// Rally lists and reports show the same squares, but not four to a row at the picker's spacing.
std::vector<Face> completed_squares(const Picture& picture, const Outlines& outlines) {
  constexpr float kSmallestSquare = 52;  // pixels; any smaller, and a whole row may go unseen
  const HeroLayout& layout = layouts().square;
  std::vector<Area> sure = outlines.squares;
  const std::optional<float> width = width_by_spacing(sure, layouts().picker_grid.x);
  if (!width || *width < kSmallestSquare) return {};
  for (Area& square : sure) square = centred_at(centre_of(square), {*width, *width * layout.aspect});
  const Picture brightened = with_ticked_brightened(picture, sure.front());
  const Picture& pixels = brightened.empty() ? picture : brightened;
  const std::vector<Area> grid = Grid(pixels, sure, layout, layouts().picker_grid).cards_around(sure.front());
  const auto is_on_grid = [&](const Area& square) {
    return std::ranges::any_of(grid, [&](const Area& cell) { return misfit(cell, square) < 2 * kUsualMisfit; });
  };
  if (!std::ranges::all_of(sure, is_on_grid)) return {};
  std::vector<Face> faces;
  for (const Area& square : grid) faces.emplace_back(best_look_at(pixels, square)).brightened = brightened;
  return faces;
}

// The bar before its figures is dark like its end, or filled green.
bool shows_bar(const Picture& picture, const Face& face) {
  constexpr float kMostOffBar = 40;
  const Colour start = median_colour(picture, face.frame[layouts().card_parts.shard_bar_start]);
  return ground_of(start) == Ground::Green ||
         difference(start, median_colour(picture, face.frame[layouts().card_parts.shard_bar_end])) < kMostOffBar;
}

HeroCard read_card(const Picture& picture, const Face& face, const Seen<Game>& game, const ArtLibrary* taught) {
  HeroCard card{identify(picture, face, game, taught)};
  if (const Label shards = is_locked(picture, face) ? shards_on(picture, face) : Label{}; shards.is_likely) {
    card.shards = shards.as<Shards>();
    if (!shows_bar(picture, face)) card.shards.withdraw(BlankReason::Covered);
    card.locked = {true, card.shards.box};
  } else {
    add_progress(picture, face, card);
    // The ground is taken from around the stars, so where they are hidden it may be the colour of what hides them.
    if (!card.hero && !(face.stars && face.stars->is_distinct)) card.rarity.withdraw(BlankReason::Covered);
    // Every badge is blue. Where this one is not, the ground's colour is not the game's either.
    if (!card.hero && face.badge && !may_be_badge(face.pixels(picture), face.frame[face.layout->badge]))
      card.rarity.withdraw(BlankReason::Unclear);
  }
  return card;
}

// One player's heroes mostly share a level, so a lone digit of another card's is what a cover has left of it.
void withdraw_partial_levels(HeroCards& cards) {
  for (auto& card : cards.cards) {
    const auto holds_it = [&](const auto& other) {
      return other.level && *other.level >= 10 &&
             (*other.level / 10 == *card.level || *other.level % 10 == *card.level);
    };
    // Level 1 is that of every hero who was never raised.
    if (card.level && *card.level > 1 && std::ranges::any_of(cards.cards, holds_it))
      card.level.withdraw(BlankReason::Covered);
  }
}

}  // namespace

std::vector<Face> find_cards(const Picture& picture, const Outlines& outlines) {
  std::vector<Face> faces;
  for (const Area& card : completed_cards(picture, outlines.boxes))
    faces.push_back(look_at(picture, card, layouts().card));
  // The page's own margin can pass for a column of hidden cards, but none of them shows anything of a card.
  const std::vector<Face> cells = faces;
  std::erase_if(faces, [&](const Face& face) {
    const auto in_column = [&](const Face& other) {
      return std::abs(other.frame.area.x - face.frame.area.x) < face.frame.length(0.5F);
    };
    return std::ranges::count_if(cells, in_column) > 1 && std::ranges::none_of(cells, [&](const Face& other) {
             return in_column(other) && (other.badge || other.stars || is_locked(picture, other));
           });
  });
  faces.append_range(completed_squares(picture, outlines));
  sort_for_reading(faces, [](const Face& face) { return face.frame.area; });
  return faces;
}

std::optional<SeenScreen> read_cards(const Picture& picture, const Outlines& outlines, const ArtLibrary* taught) {
  const std::vector<Face> faces = find_cards(picture, outlines);
  if (faces.empty()) return std::nullopt;
  const Seen<Game> game = game_of(faces);
  HeroCards cards;
  std::vector<Box> anchors;
  for (const Face& face : faces) {
    cards.cards.push_back(read_card(picture, face, game, taught));
    anchors.push_back(box_of(face.frame.area));
  }
  withdraw_partial_levels(cards);
  return SeenScreen{cards, anchors, game};
}

}  // namespace shardwise::ocr::art
