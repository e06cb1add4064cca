#pragma once

#include <filesystem>

#include "account/account_file.h"
#include "support/files.h"

namespace shardwise::test {

inline Account account_at(const std::filesystem::path& path) { return parse_account(read_file(path), path); }

}  // namespace shardwise::test
