#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "account/provenance.h"

namespace shardwise {

struct RecordedValues {
  std::filesystem::path file;
  std::vector<Setting> typed;                      // all that the file now holds as typed
  std::optional<std::filesystem::path> kept_copy;  // of a file whose comments were lost in rewriting it
  bool is_imported_account = false;                // the next import replaces it
};

// Removes the keys in `unset` and records each "key=value": in a folder's corrections file, or in an account file. With
// nothing to do it writes nothing. Throws InputError, and then the file is as it was.
RecordedValues set_values(const std::filesystem::path& source, std::span<const std::string> settings,
                          std::span<const std::string> unset);

}  // namespace shardwise
