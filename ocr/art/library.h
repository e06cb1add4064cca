#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/gear.h"
#include "game/heroes.h"
#include "ocr/art/features.h"

namespace shardwise::ocr {

struct GearKind {
  TroopClass troop_class = TroopClass::Infantry;
  GearSlot slot = GearSlot::Helm;
  bool operator==(const GearKind&) const = default;
};

// One way that something looks: a hero has a portrait, a card and perhaps skins.
template <class Subject>
struct Likeness {
  Subject subject;
  art::Features features;
};

// Descriptors of art, by which heroes and gear are recognised.
class ArtLibrary {
 public:
  std::vector<Likeness<HeroId>> heroes;
  std::vector<Likeness<GearKind>> gear;

  // Measured from the game's portraits by ocr/tools/measure_art.cpp. Loaded on first use.
  static const ArtLibrary& built_in();

  // Throws InputError.
  void add_file(std::string_view text, const std::string& file_name);
  std::string file_text() const;
};

// What the rest of a card says of its hero. An unread badge or ground rules nobody out.
struct HeroClues {
  std::optional<TroopClass> troop_class;
  std::optional<Rarity> rarity;
  bool is_sister_game = false;  // whose heroes are not ours, however alike

  bool fit(const Hero& hero) const {
    return troop_class.value_or(hero.troop_class) == hero.troop_class && rarity.value_or(hero.rarity) == hero.rarity;
  }
};

// The one hero, built in or taught, who fits the clues and whose art is surely this. Never merely the nearest.
std::optional<HeroId> recognise_hero(const art::Features& seen, const HeroClues& clues, const ArtLibrary* taught);
std::optional<GearKind> recognise_gear(const art::Features& seen);

// The art of a picture that is one portrait or one gear tile, with or without a white rim.
art::Features measure_portrait(const Picture& picture);

}  // namespace shardwise::ocr
