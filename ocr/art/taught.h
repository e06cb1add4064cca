#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/heroes.h"
#include "ocr/read_options.h"

namespace shardwise::ocr {

// Where `teach` keeps what it measured: in the user's data folder, or in a folder of screenshots.
inline constexpr std::string_view kTaughtFileName = "taught-heroes.json";

// $XDG_DATA_HOME/shardwise, or else ~/.local/share/shardwise. Empty when there is no home.
std::filesystem::path user_data_folder();

// What was taught in the user's data folder and in the folders that hold these pictures, for ReadOptions::art.
struct TaughtArt {
  std::shared_ptr<const ArtLibrary> library;
  std::vector<std::string> faults;  // one for each damaged file; its heroes read as unknown
};
TaughtArt load_taught_art(std::span<const std::filesystem::path> pictures);

// This picture shows this hero: on one of its cards, or as a portrait.
struct Lesson {
  HeroId hero{};
  std::filesystem::path picture;
  std::optional<int> card;  // needed only when several unknown cards fit the hero
};

// Measures the art and adds it to the folder's file. Returns the card that it took. Throws InputError, and changes
// nothing, when the card cannot be the hero's.
std::optional<int> teach(const Lesson& lesson, const std::filesystem::path& folder);

// Returns how many views of the hero the folder's file held.
std::size_t forget(HeroId hero, const std::filesystem::path& folder);

}  // namespace shardwise::ocr
