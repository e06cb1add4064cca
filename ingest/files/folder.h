#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "ingest/import.h"

namespace shardwise {

inline constexpr std::size_t kMaxFolderEntries = 5'000;
inline constexpr std::string_view kCorrectionsFileName = "corrections.json";

// A file as it stood when the folder was listed.
struct FolderFile {
  std::string name;  // relative to the folder
  std::uintmax_t size = 0;
  std::filesystem::file_time_type changed;
  bool operator==(const FolderFile&) const = default;
};

struct FolderListing {
  std::filesystem::path folder;
  std::vector<FolderFile> pictures;  // whatever may be one, by name: the extension says nothing
  std::vector<FolderFile> settings;  // corrections and taught heroes
  std::vector<FileVerdict> skipped;  // what is not worth opening. Our own output is not even listed here
};

// Goes into subfolders and follows links, each folder once. Throws InputError when the folder cannot be listed or
// holds more than the limit.
FolderListing list_folder(const std::filesystem::path& folder);

// For wording alone: what a file is, is told from its bytes.
bool is_named_like_a_picture(const std::filesystem::path& file);

// The folder's corrections file in whatever letter case it has, or where a new one belongs.
std::filesystem::path corrections_path(const std::filesystem::path& folder);

}  // namespace shardwise
