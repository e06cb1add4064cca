#include "ocr/art/faces.h"

#include <array>

#include "ocr/art/boxes.h"
#include "ocr/art/colours.h"
#include "ocr/art/labels.h"

namespace shardwise::ocr::art {

std::optional<Game> Face::game() const {
  if (badge && badge->symbol->game) return badge->symbol->game;
  return stars ? stars->game : std::nullopt;
}

std::optional<Rarity> rarity_at(const Picture& picture, const Area& area, const HeroLayout& layout) {
  const std::optional<Ground> ground = ground_of(median_colour(picture, part_of(area, layout.ground)));
  if (ground == Ground::Gold) return Rarity::Mythic;
  if (ground == Ground::Purple) return Rarity::Epic;
  if (ground == Ground::Blue) return Rarity::Rare;
  return std::nullopt;
}

Face look_at(const Picture& picture, const Area& area, const HeroLayout& layout) {
  return {.frame = {area, layout.aspect},
          .layout = &layout,
          .badge = read_badge(picture, part_of(area, layout.badge)),
          .rarity = rarity_at(picture, area, layout),
          .stars = read_stars(picture, part_of(area, layout.stars.row), layout.stars.radius)};
}

bool has_white_rim(const Picture& picture, const Area& area) {
  constexpr float kDarkestGreen = 195;  // no ground is as bright in green, and JPEG smears the rest
  const std::array<Area, 3> rim{
      {{0.2F, 1.025F, 0.6F, 0.02F}, {1.025F, 0.2F, 0.02F, 0.6F}, {0.35F, -0.045F, 0.5F, 0.02F}}};
  return std::ranges::all_of(
      rim, [&](const Area& side) { return median_colour(picture, part_of(area, side))[1] > kDarkestGreen; });
}

std::vector<Area> find_squares(const Picture& picture, std::span<const Area> boxes) {
  constexpr float kMostOblong = 0.03F;
  const HeroLayout& layout = layouts().square;
  return best_apart(boxes, [&](const Area& box) {
    if (std::abs(Frame{box, layout.aspect}.squash() - 1) > kMostOblong) return false;
    if (!rarity_at(picture, box, layout) || !has_white_rim(picture, box)) return false;
    if (!may_be_badge(picture, part_of(box, layout.badge))) return false;
    const Face face = look_at(picture, box, layout);
    return face.badge && face.stars && face.stars->is_distinct;
  });
}

bool is_sister_game(std::span<const Face> faces) {
  return std::ranges::count(faces, Game::Whiteout, &Face::game) >
         std::ranges::count(faces, Game::KingShot, &Face::game);
}

Features measure_face(const Picture& picture, const Face& face) {
  return measure(picture, face.frame, face.layout->art, face.layout->portrait_width);
}

FaceFields identify(const Picture& picture, const Face& face, const std::string& prefix, bool sister_game,
                    const ArtLibrary* taught) {
  const Frame& frame = face.frame;
  HeroClues clues = face.clues();
  clues.is_sister_game = sister_game;
  const bool has_candidates = !sister_game || (taught != nullptr && !taught->heroes.empty());
  const std::optional<HeroId> hero =
      has_candidates ? recognise_hero(measure_face(picture, face), clues, taught) : std::nullopt;

  Outcome name = unrecognised(frame.area.width * face.layout->portrait_width);
  if (hero) {
    name = Value(hero_of(*hero).key);
    clues.troop_class = hero_of(*hero).troop_class;
    clues.rarity = hero_of(*hero).rarity;
  }
  return {{prefix + "hero", name, box_of(frame.area)},
          {prefix + "class", outcome_of(clues.troop_class), box_of(frame[face.layout->badge])},
          {prefix + "rarity", outcome_of(clues.rarity), box_of(frame.area)}};
}

void add_progress(const Picture& picture, const Face& face, const std::string& prefix, std::vector<Field>& fields) {
  fields.push_back(read_label(picture, face.frame, face.layout->level, kHeroLevel).field(prefix + "level"));
  fields.push_back(
      {prefix + "star_step", face.stars ? face.stars->outcome() : Blank{}, box_of(face.frame[face.layout->stars.row])});
}

Blank unrecognised(float portrait_pixels) {
  constexpr float kSmallestFairPortrait = 70;
  return {portrait_pixels < kSmallestFairPortrait ? BlankReason::Unclear : BlankReason::UnknownHero};
}

}  // namespace shardwise::ocr::art
