#include "ingest/arrivals.h"

#include <algorithm>
#include <utility>

namespace shardwise {

std::optional<FolderListing> Arrivals::settled(FolderListing listing) {
  const std::optional<FolderListing> before = std::exchange(previous_, listing);
  if (!before || before->settings != listing.settings) return std::nullopt;
  std::erase_if(listing.pictures, [&](const FolderFile& file) {
    const auto earlier = std::ranges::lower_bound(before->pictures, file.name, {}, &FolderFile::name);
    const bool growing = earlier == before->pictures.end() || *earlier != file;
    if (growing)
      listing.skipped.push_back({.file = file.name, .use = FileUse::Unreadable, .note = "Still being copied"});
    return growing;
  });
  if (imported_ && imported_->pictures == listing.pictures && imported_->settings == listing.settings)
    return std::nullopt;
  imported_ = listing;
  return listing;
}

}  // namespace shardwise
