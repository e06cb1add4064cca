#pragma once

#include <filesystem>
#include <optional>

#include "account/account.h"

namespace shardwise {

// Call this before writing `replacement` to `path`. It throws InputError when the file there is of a newer format.
// When the file holds something that a person typed and the replacement lacks, it is copied aside, to the path
// returned.
std::optional<std::filesystem::path> make_way_for(const Account& replacement, const std::filesystem::path& path);

// The account that an earlier run left there, if there is one.
std::optional<Account> earlier_account(const std::filesystem::path& path);

// Copies a file to the first free name such as "account.kept-1.json", unless an equal copy is there.
std::filesystem::path keep_copy(const std::filesystem::path& path);

}  // namespace shardwise
