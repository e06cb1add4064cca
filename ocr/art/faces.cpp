#include "ocr/art/faces.h"

#include "ocr/art/boxes.h"
#include "ocr/art/colours.h"
#include "ocr/art/labels.h"

namespace shardwise::ocr::art {

namespace {

std::optional<Rarity> rarity_of(std::optional<Ground> ground) {
  if (ground == Ground::Gold) return Rarity::Mythic;
  if (ground == Ground::Purple) return Rarity::Epic;
  if (ground == Ground::Blue) return Rarity::Rare;
  return std::nullopt;
}

// Something that covers most of the strip under the stars may have another rarity's colour. Where the strip is not of
// one rarity throughout, the ground between the stars' tops must bear it out.
std::optional<Rarity> uncovered_rarity(const Picture& picture, const Area& area, const HeroLayout& layout) {
  constexpr int kStars = 5;
  const std::optional<Rarity> rarity = rarity_at(picture, area, layout);
  const auto seen_in = [&](const Area& whole, const Area& part) {
    return rarity_of(ground_of(median_colour(picture, part_of(part_of(area, whole), part))));
  };
  bool is_disputed = false;
  int lead = 0;
  for (int star = 0; star < kStars; ++star) {
    const float left = static_cast<float>(star) / kStars;
    const std::optional<Rarity> below = seen_in(layout.grounds.back(), {left, 0, 1.F / kStars, 1});
    const std::optional<Rarity> between = seen_in(layout.stars.row, {left - 0.01F, 0.05F, 0.02F, 0.15F});
    is_disputed = is_disputed || (below && below != rarity);
    if (between) lead += between == rarity ? 1 : -1;
  }
  // A card that is a little out of place has the sister game's blue page where that strip should be.
  const auto contradicts_blue = [&](float x) {
    const std::optional<Rarity> side = seen_in({x, 0.17F, 0.04F, 0.1F}, {0, 0, 1, 1});
    return side && side != Rarity::Rare;
  };
  if (rarity == Rarity::Rare && &layout == &layouts().card && contradicts_blue(0.03F) && contradicts_blue(0.93F))
    return std::nullopt;
  return is_disputed && lead <= 0 ? std::nullopt : rarity;
}

bool is_white(const Picture& picture, const Area& area) {
  constexpr float kDarkestGreen = 195;  // no ground is as bright in green, and JPEG smears the other channels
  return median_colour(picture, area)[1] > kDarkestGreen;
}

// The two sides of a square's thin rim are easily confused, so its stars tell which outline is the true one.
Area settled_square(const Picture& picture, const Area& rough, std::span<const Area> boxes) {
  constexpr float kMostMisfit = 0.028F;
  const Area by_stars = square_by_stars(picture, rough);
  const auto outline = std::ranges::min_element(boxes, {}, [&](const Area& box) { return misfit(by_stars, box); });
  return misfit(by_stars, *outline) < kMostMisfit ? *outline : by_stars;
}

// A cover may have left one digit of two.
Label checked_level(const Picture& picture, const Face& face, Label level) {
  constexpr float kFlattestArt = 0.85F;
  if (face.layout == &layouts().square) return checked_at_end(picture, face.frame, level, kHeroLevel);
  const auto& parts = layouts().card_parts;
  if (is_lone_digit(level) && flat_share(picture, face.frame[parts.second_digit]) > kFlattestArt) level.number.reset();
  return checked_at_start(picture, face.frame, level, parts.lone_level, kHeroLevel);
}

}  // namespace

std::optional<Game> Face::game() const {
  if (badge && badge->symbol->game) return badge->symbol->game;
  return stars ? stars->game : std::nullopt;
}

std::optional<Rarity> rarity_at(const Picture& picture, const Area& area, const HeroLayout& layout) {
  std::optional<Rarity> rarity;
  for (const Area& strip : layout.grounds) {
    const std::optional<Rarity> seen = rarity_of(ground_of(median_colour(picture, part_of(area, strip))));
    if (seen && rarity && seen != rarity) return std::nullopt;
    if (seen) rarity = seen;
  }
  return rarity;
}

Face look_at(const Picture& picture, const Area& area, const HeroLayout& layout) {
  return {.frame = {area, layout.aspect},
          .layout = &layout,
          .badge = read_badge(picture, part_of(area, layout.badge)),
          .rarity = uncovered_rarity(picture, area, layout),
          .stars = read_stars(picture, part_of(area, layout.stars.row), layout.stars.radius)};
}

Area square_by_stars(const Picture& picture, const Area& rough) {
  const StarsLayout& stars = layouts().square.stars;
  return whole_from(fit_stars(picture, part_of(rough, stars.row), stars.radius), stars.row);
}

bool has_white_rim(const Picture& picture, const Area& area) {
  return std::ranges::count_if(layouts().square_rim,
                               [&](const Area& side) { return is_white(picture, part_of(area, side)); }) >= 2;
}

Outlines find_outlines(const Picture& picture, const std::vector<Area>& boxes) {
  constexpr float kMostOblong = 0.1F, kSameStart = 0.03F, kSmallest = 0.09F;
  const HeroLayout& layout = layouts().square;
  std::vector<Area> squares, tried;
  for (const Area& box : boxes) {
    if (box.width < kSmallest * page_width(picture) || std::abs(box.height / box.width - 1) > kMostOblong) continue;
    if (is_among(box, squares)) continue;
    // Any side but the foot may be the rim's outside.
    const Area rough(box.x, box.br().y - box.width * layout.aspect, box.width, box.width * layout.aspect);
    if (!is_white(picture, part_of(rough, layouts().square_rim.front())) || !rarity_at(picture, rough, layout))
      continue;
    if (!may_be_badge(picture, part_of(rough, layout.badge))) continue;
    if (std::ranges::any_of(tried, [&](const Area& other) { return misfit(rough, other) < kSameStart; })) continue;
    tried.push_back(rough);
    const Face face = look_at(picture, settled_square(picture, rough, boxes), layout);
    if (face.badge && face.stars && face.stars->is_distinct) squares.push_back(face.frame.area);
  }
  return {boxes, squares};
}

Seen<Game> game_of(std::span<const Face> faces) {
  const auto lead =
      std::ranges::count(faces, Game::KingShot, &Face::game) - std::ranges::count(faces, Game::Whiteout, &Face::game);
  return lead == 0 ? Seen<Game>{} : Seen<Game>{lead > 0 ? Game::KingShot : Game::Whiteout};
}

Features measure_face(const Picture& picture, const Face& face) {
  return measure(face.pixels(picture), face.frame, face.layout->art, face.layout->portrait_width,
                 face.layout->over_art);
}

HeroFace identify(const Picture& picture, const Face& face, const Seen<Game>& game, const ArtLibrary* taught) {
  constexpr float kSmallestFairPortrait = 70;  // in a smaller one, art that nothing matches is no sign of a new hero
  const Frame& frame = face.frame;
  HeroClues clues = face.clues();
  clues.is_sister_game = game.value() == Game::Whiteout;
  const bool has_candidates = !clues.is_sister_game || (taught != nullptr && !taught->heroes.empty());
  const std::optional<HeroId> hero =
      has_candidates ? recognise_hero(measure_face(picture, face), clues, taught) : std::nullopt;
  if (hero) {
    clues.troop_class = hero_of(*hero).troop_class;
    clues.rarity = hero_of(*hero).rarity;
  }
  const bool is_small = frame.length(face.layout->portrait_width) < kSmallestFairPortrait;
  return {seen_or(hero, is_small ? BlankReason::Unclear : BlankReason::UnknownHero, box_of(frame.area)),
          seen_or(clues.troop_class, BlankReason::Unclear, box_of(frame[face.layout->badge])),
          seen_or(clues.rarity, BlankReason::Unclear, box_of(frame.area))};
}

void add_progress(const Picture& picture, const Face& face, HeroFace& hero) {
  // A frame that is out of place could lose a digit or a star.
  const bool is_in_place = face.badge || (face.stars && face.stars->is_distinct);
  const Label level = is_in_place ? read_label(face.pixels(picture), face.frame, face.layout->level, kHeroLevel)
                                  : Label{.area = face.frame[face.layout->level]};
  hero.level = checked_level(face.pixels(picture), face, level).as<int>();
  hero.star_step = seen_or(is_in_place && face.stars ? face.stars->step : std::nullopt, BlankReason::Unclear,
                           box_of(face.frame[face.layout->stars.row]));
}

}  // namespace shardwise::ocr::art
