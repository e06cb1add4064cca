#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/heroes.h"
#include "ocr/read_options.h"
#include "support/input_file.h"

namespace shardwise::ocr {

// Where what was measured is kept: in the user's data folder, or in a folder of screenshots.
inline constexpr std::string_view kTaughtFileName = "taught-heroes.json";

// All that these files hold, for ReadOptions::art.
struct TaughtArt {
  std::shared_ptr<const ArtLibrary> library;
  std::vector<std::string> faults;  // one for each damaged file; its heroes read as unknown
};
TaughtArt taught_art_in(std::span<const InputFile> files);

// This picture shows this hero: on one of its cards, or as a portrait.
struct Lesson {
  HeroId hero{};
  InputFile picture;
  std::optional<int> card;  // needed only when several unknown cards fit the hero
};

// One file of taught heroes, to be changed and written back. Each call throws InputError.
class TaughtFile {
 public:
  explicit TaughtFile(const InputFile& file);

  // Measures the art, and returns the card that it took. Changes nothing when the card cannot be the hero's.
  std::optional<int> teach(const Lesson& lesson);
  // Returns how many views of the hero it held.
  std::size_t forget(HeroId hero);

  std::string text() const;

 private:
  std::shared_ptr<ArtLibrary> library_;
};

}  // namespace shardwise::ocr
