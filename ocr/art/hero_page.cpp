#include "ocr/art/hero_page.h"

#include <array>

#include "ocr/art/faces.h"
#include "ocr/art/labels.h"
#include "ocr/words.h"

namespace shardwise::ocr::art {
namespace {

constexpr float kNarrowestPicture = 150;

// The sizes that a square as wide as the page may have in this picture.
std::vector<cv::Size2f> page_units(const Picture& picture) {
  const auto width = static_cast<float>(picture.cols), height = static_cast<float>(picture.rows);
  if (width < kNarrowestPicture) return {};
  std::vector<cv::Size2f> units{{width, width}};
  if (!is_wider_than_phone(picture)) return units;
  units.emplace_back(page_width(picture), page_width(picture));
  for (const float phone : {19.5F / 9, 16.F / 9}) units.emplace_back(width, height / phone);  // squashed
  return units;
}

Area page_at(const Picture& picture, cv::Size2f unit, float y) { return {{(picture.cols - unit.width) / 2, y}, unit}; }

std::optional<PageHeader> header_of_size(const Picture& picture, cv::Size2f unit) {
  constexpr float kStep = 0.008F, kLowest = 0.5F;
  const Area& place = layouts().hero_page.badge;
  std::optional<PageHeader> best;
  for (int step = 0; step * kStep < kLowest; ++step) {
    const Area page = page_at(picture, unit, step * kStep * unit.height);
    if (!may_be_badge(picture, part_of(page, place))) continue;
    const std::optional<Badge> badge = read_badge(picture, part_of(page, place));
    if (badge && (!best || badge->likeness > best->badge.likeness)) best = {page, *badge};
  }
  return best;
}

// The page, from the middle of its five stars down.
std::optional<Area> find_stars(const Picture& picture) {
  constexpr float kStep = 0.003F, kTallestSearched = 3;
  constexpr int kLeastPetals = 24;
  const StarsLayout& stars = layouts().hero_page.stars;
  std::vector<Area> best;
  int most = kLeastPetals;
  for (const cv::Size2f& unit : page_units(picture)) {
    const float steps = std::min(picture.rows / unit.height, kTallestSearched) / kStep;
    for (int step = 0; step < steps; ++step) {
      const Area page = page_at(picture, unit, step * kStep * unit.height);
      const int petals = count_petals(picture, part_of(page, stars.row), stars.radius);
      if (petals > most) best.clear();
      most = std::max(most, petals);
      if (petals == most) best.push_back(page);
    }
  }
  return best.empty() ? std::nullopt : std::optional(best[best.size() / 2]);
}

Seen<HeroId> hero_on_page(const Picture& picture, const Frame& page, const std::optional<PageHeader>& header,
                          const Seen<Game>& game, const ArtLibrary* taught) {
  const HeroPageLayout& layout = layouts().hero_page;
  HeroClues clues{.is_sister_game = game.value() == Game::Whiteout};
  Seen<HeroId> hero{BlankReason::UnknownName,
                    box_of(header ? part_of(header->page, layout.name) : page[layout.figure])};
  if (header) {
    clues.troop_class = header->badge.symbol->troop_class;
    if (!clues.is_sister_game) hero = hero_named_in(picture, *header);
  }
  if (hero) return hero;
  return seen_or(recognise_hero(measure(picture, page, layout.figure, layout.portrait_width), clues, taught),
                 *hero.blank(), hero.box);
}

}  // namespace

std::optional<PageHeader> find_header(const Picture& picture) {
  for (const cv::Size2f& unit : page_units(picture)) {
    if (const std::optional<PageHeader> header = header_of_size(picture, unit)) return header;
  }
  return std::nullopt;
}

Seen<HeroId> hero_named_in(const Picture& picture, const PageHeader& header) {
  const Area name = part_of(header.page, layouts().hero_page.name);
  if (header.badge.symbol->game == Game::Whiteout) return {BlankReason::UnknownName, box_of(name)};
  const Seen<std::string> words = read_words(picture, name, Lettering::Outlined);
  const Hero* hero = words ? find_hero(*words) : nullptr;
  if (hero != nullptr && hero->troop_class == header.badge.symbol->troop_class) return {hero->id, words.box};
  return {words.blank().value_or(BlankReason::UnknownName), words.box};
}

std::optional<SeenScreen> read_hero_page(const Picture& picture, const ArtLibrary* taught) {
  const HeroPageLayout& layout = layouts().hero_page;
  const std::optional<Area> found = find_stars(picture);
  if (!found) return std::nullopt;
  const Frame page{*found};
  const std::optional<Stars> stars = read_stars(picture, page[layout.stars.row], layout.stars.radius);
  if (!stars) return std::nullopt;
  const std::optional<PageHeader> header = header_of_size(picture, found->size());
  const Label level = read_label(picture, page, layout.level, kBareHeroLevel);
  if (!header && !level.number) return std::nullopt;

  const bool has_sisters_badge = header && header->badge.symbol->game == Game::Whiteout;
  const Seen<Game> game = seen_or(has_sisters_badge ? Game::Whiteout : stars->game, BlankReason::NotShown, {});
  HeroFace face{.hero = hero_on_page(picture, page, header, game, taught),
                .level = checked_at_middle(picture, page, level, kBareHeroLevel).as<int>(),
                .star_step = seen_or(stars->step, BlankReason::Unclear, box_of(page[layout.stars.row]))};
  std::vector<Box> anchors{face.star_step.box};
  if (header) {
    face.troop_class = {header->badge.symbol->troop_class, box_of(part_of(header->page, layout.badge))};
    anchors.push_back(face.troop_class.box);
  }
  return SeenScreen{HeroDetail{face}, anchors, game};
}

}  // namespace shardwise::ocr::art
