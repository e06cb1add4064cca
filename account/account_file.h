#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "account/settings.h"
#include "support/json_output.h"

namespace shardwise {

// The newest format of account and correction files that this release reads, and the one that it writes.
inline constexpr int kAccountFormat = 1;
// In a saved account, what tells the source that it was made from.
inline constexpr std::string_view kSourceIdKey = "source_id";

// An account as a person typed it or as `import` wrote it. A value that differs from its record under "provenance"
// counts as typed. Throws InputError.
Account parse_account(std::string_view text, const std::filesystem::path& path);

// Every value of the actual account, and under "provenance" where each came from. `parse_account` gives that account
// back. report/account_words.h has the function that words assumptions.
Json account_json(const Account& account, const std::function<AssumptionWords(const Assumption&)>& words_of);

// These values under their keys, as an account or corrections file holds them.
Json settings_json(std::vector<Setting> values);

// The values that were typed, and nothing else.
std::vector<Setting> typed_settings(const Account& account);

}  // namespace shardwise
