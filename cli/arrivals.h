#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "ingest/files/source.h"

namespace shardwise {

// Decides, from one listing after another, when a watched folder is worth importing again.
class Arrivals {
 public:
  // The source to import, if it or the user's taught heroes differ from the last one. A picture counts once two
  // listings in a row show it unchanged, so one that is still being copied holds up no other.
  std::optional<Source> settled(Source listing, const std::vector<InputFile>& taught = {});

  // Whether the last listing held a file that has not settled yet.
  bool is_waiting() const { return imported_ != previous_; }

 private:
  using Stamps = std::set<std::tuple<std::string, std::uint64_t, std::int64_t>>;

  std::optional<Stamps> previous_;
  std::optional<Stamps> imported_;
};

}  // namespace shardwise
