#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ingest/corrections.h"
#include "ingest/files/source.h"
#include "ingest/import.h"

namespace shardwise {

// An account file that lies among the screenshots.
struct AccountInFolder {
  std::string file;
  Account account;
  bool is_saved = false;  // by us, from an import
};

// All that a folder holds beside its pictures.
struct TypedInput {
  Corrections corrections;
  // A hand-typed one counts as typed values, under the corrections. So does what a person typed into one that was saved
  // from these same pictures. Any other saved one is an earlier state of the account, which fills the pictures' gaps.
  std::optional<AccountInFolder> account;
  std::vector<SkippedFile> skipped;
};

// Readings and typed values to one account. Throws InputError for a wrong correction; a wrong screenshot gives a
// warning, and one that cannot be the player's is set aside.
Import merge(std::span<const Capture> captures, const TypedInput& typed);

// Whether it says anything about heroes, bonuses or troops.
bool is_usable(const Import& imported);

}  // namespace shardwise
