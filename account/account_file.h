#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "account/account.h"
#include "game/io/json_output.h"

namespace shardwise {

// The newest format of account and correction files that this release reads, and the one that it writes.
inline constexpr int kAccountFormat = 1;

// An account as a person typed it or as `import` wrote it. A value that differs from its record under "provenance"
// counts as typed. Throws InputError.
Account parse_account(std::string_view text, const std::filesystem::path& path);
Account load_account(const std::filesystem::path& path);

// Every value, and under "provenance" where each came from. `parse_account` gives the same account back.
Json account_json(const Account& account);

// The values that were typed, and nothing else.
Json typed_json(const Account& account);

}  // namespace shardwise
