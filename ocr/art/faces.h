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

  std::optional<Game> game() const;
  HeroClues clues() const { return {badge ? std::optional(badge->symbol->troop_class) : std::nullopt, rarity}; }
};

// By the strips around the stars, since art may hide the rest of the ground.
std::optional<Rarity> rarity_at(const Picture& picture, const Area& area, const HeroLayout& layout);
Face look_at(const Picture& picture, const Area& area, const HeroLayout& layout);

bool has_white_rim(const Picture& picture, const Area& area);

// What every picture screen is found by.
struct Outlines {
  std::vector<Area> boxes;
  std::vector<Area> squares;  // of heroes: those that show a class badge and five stars
};

Outlines find_outlines(const Picture& picture);

bool is_sister_game(std::span<const Face> faces);
Features measure_face(const Picture& picture, const Face& face);

struct FaceFields {
  Field hero;
  Field troop_class;
  Field rarity;
};

// Who the hero is. Each key is `prefix` and the field's name.
FaceFields identify(const Picture& picture, const Face& face, const std::string& prefix, bool sister_game,
                    const ArtLibrary* taught);
// The level and the star step.
void add_progress(const Picture& picture, const Face& face, const std::string& prefix, std::vector<Field>& fields);

// The blank for art that nothing matches, which in a small picture is no sign of a new hero.
Blank unrecognised(float portrait_pixels);

template <NamedEnum E>
Outcome outcome_of(const std::optional<E>& value) {
  return value ? Outcome(Value(std::string(name_of(*value)))) : Blank{};
}

}  // namespace shardwise::ocr::art
