#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "ingest/capture.h"
#include "support/input_file.h"
#include "support/progress.h"

namespace shardwise {

// Reads each picture once: copies, renamed files and the next call reuse the reading.
class PictureCache {
 public:
  // One capture for each picture, in their order. `taught` are files of taught heroes.
  std::vector<Capture> captures_of(std::span<const InputFile> pictures, std::span<const InputFile> taught,
                                   Progress& progress);

  std::size_t pictures_read() const { return pictures_read_; }
  // Why a file of taught heroes could not be used. The messages may hold paths, so they stay out of a report.
  const std::vector<std::string>& faults() const { return faults_; }

 private:
  using Stamp = std::tuple<std::string, std::uint64_t, std::int64_t>;  // name, size and time
  using Content = std::pair<std::uint64_t, std::uint64_t>;             // size and hash

  // A stored reading goes straight into the cache.
  Content content_of(const InputFile& file);

  std::map<Stamp, Content> files_;
  std::map<Content, std::shared_ptr<const ReadPicture>> pictures_;
  std::vector<Content> taught_;
  std::vector<std::string> faults_;
  std::size_t pictures_read_ = 0;
};

}  // namespace shardwise
