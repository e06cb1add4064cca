#include "ingest/files/arrivals.h"

#include <algorithm>
#include <utility>

namespace shardwise {

std::optional<FolderListing> Arrivals::settled(FolderListing listing) {
  const std::optional<FolderListing> before = std::exchange(previous_, listing);
  if (!before || before->settings != listing.settings) return std::nullopt;
  std::erase_if(listing.pictures, [&](const FolderFile& file) {
    const auto earlier = std::ranges::lower_bound(before->pictures, file.name, {}, &FolderFile::name);
    return earlier == before->pictures.end() || *earlier != file;
  });
  if (imported_ && imported_->pictures == listing.pictures && imported_->settings == listing.settings)
    return std::nullopt;
  imported_ = listing;
  return listing;
}

bool Arrivals::is_waiting() const {
  return !imported_ || imported_->pictures != previous_->pictures || imported_->settings != previous_->settings;
}

bool Arrivals::is_news(const Import& imported) {
  // Other files say nothing, and one of them may be the log of this very program.
  std::vector<FileVerdict> pictures = imported.files;
  std::erase_if(pictures,
                [](const FileVerdict& file) { return file.screen.empty() && file.use == FileUse::Unrelated; });
  const auto news = std::tuple(imported.account, std::move(pictures), imported.warnings);
  return std::exchange(reported_, news) != news;
}

}  // namespace shardwise
