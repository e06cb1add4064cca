#pragma once

#include <cstddef>
#include <filesystem>

#include "ingest/files/source.h"

namespace shardwise {

inline constexpr std::size_t kMaxFolderEntries = 5'000;

// Fills in the files, by name. Goes into subfolders and follows links, each folder once. Throws InputError when the
// folder cannot be listed or holds more than the limit.
void list_folder(const std::filesystem::path& folder, Source& source);

}  // namespace shardwise
