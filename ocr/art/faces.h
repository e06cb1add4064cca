#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ocr/art/badge.h"
#include "ocr/art/library.h"
#include "ocr/art/stars.h"

namespace shardwise::ocr::art {

// A hero's card or square, and what a quick look at it tells.
struct Face {
  Frame frame;
  const HeroLayout* layout = nullptr;
  std::optional<Badge> badge;
  std::optional<Rarity> rarity;
  std::optional<Stars> stars;
  Picture brightened;  // the whole picture, if this face had to be brightened to be read

  Picture pixels(const Picture& picture) const { return brightened.empty() ? picture : brightened; }
  std::optional<Game> game() const;
  HeroClues clues() const { return {badge ? std::optional(badge->symbol->troop_class) : std::nullopt, rarity}; }
};

// By the strips around the stars, since art may hide the rest of the ground.
std::optional<Rarity> rarity_at(const Picture& picture, const Area& area, const HeroLayout& layout);
Face look_at(const Picture& picture, const Area& area, const HeroLayout& layout);

// Where a hero's square lies, going by its row of stars.
Area square_by_stars(const Picture& picture, const Area& rough);
bool has_white_rim(const Picture& picture, const Area& area);

// What every picture screen is found by.
struct Outlines {
  std::vector<Area> boxes;
  std::vector<Area> squares;  // of heroes: those that show a class badge and five stars
};

Outlines find_outlines(const Picture& picture, const std::vector<Area>& boxes);

// By most of the faces that tell.
Seen<Game> game_of(std::span<const Face> faces);
Features measure_face(const Picture& picture, const Face& face);

// Who the hero is.
HeroFace identify(const Picture& picture, const Face& face, const Seen<Game>& game, const ArtLibrary* taught);
// The level and the star step.
void add_progress(const Picture& picture, const Face& face, HeroFace& hero);

}  // namespace shardwise::ocr::art
