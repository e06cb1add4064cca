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

Outcome hero_on_page(const Picture& picture, const Frame& page, const std::optional<PageHeader>& header,
                     const Stars& stars, const ArtLibrary* taught) {
  const HeroPageLayout& layout = layouts().hero_page;
  HeroClues clues{.is_sister_game = stars.game == Game::Whiteout};
  std::optional<HeroId> hero;
  if (header) {
    clues.troop_class = header->badge.symbol->troop_class;
    clues.is_sister_game = clues.is_sister_game || header->badge.symbol->game == Game::Whiteout;
    if (!clues.is_sister_game) hero = hero_named_in(picture, *header);
  }
  if (!hero) hero = recognise_hero(measure(picture, page, layout.figure, layout.portrait_width), clues, taught);
  if (hero) return Value(hero_of(*hero).key);
  return Blank{BlankReason::UnknownWording, "the hero's name was not recognised"};
}

}  // namespace

std::optional<PageHeader> find_header(const Picture& picture) {
  for (const cv::Size2f& unit : page_units(picture)) {
    if (const std::optional<PageHeader> header = header_of_size(picture, unit)) return header;
  }
  return std::nullopt;
}

std::optional<HeroId> hero_named_in(const Picture& picture, const PageHeader& header) {
  if (header.badge.symbol->game == Game::Whiteout) return std::nullopt;
  const Hero* hero =
      find_hero(read_words(picture, part_of(header.page, layouts().hero_page.name), Lettering::Outlined));
  return hero != nullptr && hero->troop_class == header.badge.symbol->troop_class ? std::optional(hero->id)
                                                                                  : std::nullopt;
}

std::optional<ScreenReading> read_hero_page(const Picture& picture, const ArtLibrary* taught) {
  const HeroPageLayout& layout = layouts().hero_page;
  const std::optional<Area> found = find_stars(picture);
  if (!found) return std::nullopt;
  const Frame page{*found};
  const std::optional<Stars> stars = read_stars(picture, page[layout.stars.row], layout.stars.radius);
  if (!stars) return std::nullopt;
  const std::optional<PageHeader> header = header_of_size(picture, found->size());
  const Label level = read_label(picture, page, layout.level, kBareHeroLevel);
  if (!header && !level.number) return std::nullopt;

  const Box row = box_of(page[layout.stars.row]);
  const Box name = box_of(header ? part_of(header->page, layout.name) : page[layout.figure]);
  ScreenReading reading{Screen::HeroDetail,
                        {{"hero", hero_on_page(picture, page, header, *stars, taught), name},
                         level.field("level"),
                         {"star_step", stars->outcome(), row}},
                        {},
                        {row}};
  if (header) {
    const Box badge = box_of(part_of(header->page, layout.badge));
    reading.extras.push_back({"class", outcome_of(std::optional(header->badge.symbol->troop_class)), badge});
    reading.anchors.push_back(badge);
  }
  return reading;
}

}  // namespace shardwise::ocr::art
