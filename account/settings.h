#pragma once

#include <span>
#include <string>
#include <vector>

#include "account/account.h"

namespace shardwise {

// Splits "zoe.widget=3". Throws InputError.
Setting parse_setting(std::string_view typed);

// A setting as a person types it ("Long Fei.stars", "4+3"), under the account's own keys ("heroes.long_fei.star_step",
// "27"). A short key may stand for several: "troops.tier" is every class's. Throws InputError with the cause.
std::vector<Setting> resolve_setting(const Setting& typed);

// A value that a person gave, with the place that a refusal names: "account.json: heroes.zoe.widget".
struct TypedValue {
  Setting setting;  // resolved
  std::string place;
};

// Records the values as typed in `file`. They may come in any order; of two for one key the later wins.
void record_typed(Account& account, std::vector<TypedValue> values, const std::string& file);

// Applies each "key=value", marks it as typed in `file` (or an option, such as "--set"), and brings the assumptions up
// to date. Throws InputError, naming the key and the cause.
void apply_settings(Account& account, std::span<const std::string> typed, const std::string& file);

}  // namespace shardwise
