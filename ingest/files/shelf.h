#pragma once

#include <map>
#include <utility>
#include <vector>

#include "ingest/capture.h"
#include "ingest/files/folder.h"

namespace shardwise {

// The pictures of a folder, each read once: copies, renamed files and later listings reuse the reading.
class PictureShelf {
 public:
  // One capture for each of the listing's pictures, in its order.
  std::vector<Capture> captures_of(const FolderListing& listing);

  std::size_t pictures_read() const { return pictures_read_; }
  // Files of taught heroes that could not be used. The messages hold paths, so they stay out of a report.
  const std::vector<std::string>& faults() const { return faults_; }

 private:
  using Content = std::pair<std::uintmax_t, std::size_t>;  // size and hash

  Content content_of(const std::filesystem::path& folder, const FolderFile& file) const;

  std::map<std::string, std::pair<FolderFile, Content>> files_;
  std::map<Content, std::shared_ptr<const ReadPicture>> pictures_;
  std::vector<FolderFile> taught_;
  std::vector<std::string> faults_;
  std::size_t pictures_read_ = 0;
};

}  // namespace shardwise
