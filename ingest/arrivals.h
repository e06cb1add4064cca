#pragma once

#include <optional>

#include "ingest/folder.h"

namespace shardwise {

// Decides, from one listing after another, when a watched folder is worth importing again.
class Arrivals {
 public:
  // The listing to import, if it differs from the last one. A file counts once two listings in a row show it unchanged,
  // so one that is still being copied holds up no other.
  std::optional<FolderListing> settled(FolderListing listing);

 private:
  std::optional<FolderListing> previous_;
  std::optional<FolderListing> imported_;
};

}  // namespace shardwise
