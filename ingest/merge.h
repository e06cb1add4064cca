#pragma once

#include <filesystem>
#include <span>

#include "ingest/corrections.h"
#include "ingest/files/shelf.h"

namespace shardwise {

// Readings and typed values to one account. `skipped` are the verdicts on files that were never opened. Throws
// InputError for a wrong correction; a wrong screenshot gives a warning.
Import merge(std::span<const Capture> captures, const Corrections& corrections, std::vector<FileVerdict> skipped = {});

// Reads what the shelf has not read yet, and merges it with the folder's corrections.
Import import_folder(const FolderListing& listing, PictureShelf& shelf);
Import import_folder(const std::filesystem::path& folder);

// Whether it says anything about heroes, bonuses or troops.
bool is_usable(const Import& imported);

}  // namespace shardwise
