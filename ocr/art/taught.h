#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

#include "ocr/read_options.h"

namespace shardwise::ocr {

// Where `teach` keeps what it measured: in the user's data folder, or in a folder of screenshots.
inline constexpr std::string_view kTaughtFileName = "taught-heroes.json";

// $XDG_DATA_HOME/shardwise, or else ~/.local/share/shardwise. Empty when there is no home.
std::filesystem::path user_data_folder();

// What was taught in the user's data folder and in the folders that hold these pictures, for ReadOptions::art.
// Throws InputError for a damaged file.
std::shared_ptr<const ArtLibrary> load_taught_art(std::span<const std::filesystem::path> pictures);

}  // namespace shardwise::ocr
