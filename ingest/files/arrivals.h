#pragma once

#include <optional>
#include <tuple>

#include "ingest/files/folder.h"

namespace shardwise {

// Decides, from one listing after another, when a watched folder is worth importing again.
class Arrivals {
 public:
  // The listing to import, if it differs from the last one. A file counts once two listings in a row show it unchanged,
  // so one that is still being copied holds up no other.
  std::optional<FolderListing> settled(FolderListing listing);
  // Whether the last listing held a file that has not settled yet.
  bool is_waiting() const;

  // Whether the import differs from the one before in anything that a report would show.
  bool is_news(const Import& imported);
  // After a failure the next import is news, whatever it holds.
  void forget_news() { reported_.reset(); }

 private:
  std::optional<std::tuple<Account, std::vector<FileVerdict>, std::vector<std::string>>> reported_;
  std::optional<FolderListing> previous_;
  std::optional<FolderListing> imported_;
};

}  // namespace shardwise
