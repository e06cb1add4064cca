#pragma once

#include <span>
#include <string>
#include <vector>

#include "account/account.h"
#include "support/input_error.h"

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

// `resolve_setting` for a command line, where the place is the key as it was typed.
std::vector<TypedValue> resolve_typed(const Setting& typed);

// The account's keys that a typed key stands for. A hero's name stands for all of that hero's.
std::vector<std::string> keys_named(const std::string& typed_key);

// Makes the values under a typed key unknown again, and a hero under their name not seen. Throws InputError when none
// of them was known.
void forget(Account& account, const std::string& typed_key);

// Whether one setting says that a hero is locked and the other gives that hero stars, a widget or skills.
bool contradicts(const Setting& a, const Setting& b);

// A key without its letter case and punctuation, in one spelling of "defence" and "archers".
std::string folded_key(std::string_view key);
// The cause to give for a key that is none of these.
std::string unknown_key(std::string_view typed, std::span<const std::string_view> known);

// Records the values as typed in `file`. They may come in any order; of two for one key the later wins.
void record_typed(Account& account, std::vector<TypedValue> values, const std::string& file);

// Applies each "key=value", marks it as typed in `file` (or an option, such as "--set"), and brings the assumptions up
// to date. Throws InputError, naming the key and the cause.
void apply_settings(Account& account, std::span<const std::string> typed, const std::string& file);

}  // namespace shardwise
