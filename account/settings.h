#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "account/account.h"
#include "support/input_error.h"

// Values as people type them, in files and in requests.
namespace shardwise {

// A key and a value, both as text: "zoe.widget" and "3".
struct Setting {
  std::string key;
  std::string value;
  bool operator==(const Setting&) const = default;
};

// Splits "zoe.widget=3". Throws InputError.
Setting parse_setting(std::string_view typed);
// Under the account file's key, and as a person would type it: "heroes.zoe.star_step" and "27", or "zoe.stars", "4+3".
Setting setting_of(const Assignment& assignment);
Setting short_setting_of(const Assignment& assignment);
std::string short_key_of(FieldId id);

// The fields that a typed key stands for. A short key may stand for several: "tier" is every class's. These throw
// InputError with the cause.
std::vector<FieldId> fields_named(std::string_view typed_key);
std::vector<Assignment> resolve_setting(const Setting& typed);

// A value that a person gave, with the place that a refusal names: "account.json: heroes.zoe.widget".
struct TypedValue {
  Assignment assignment;
  std::string place;
};

// `resolve_setting` where the place is the key as it was typed.
std::vector<TypedValue> resolve_typed(const Setting& typed);

// `fields_named`, where a hero's name stands for all of that hero's.
std::vector<FieldId> fields_to_forget(const std::string& typed_key);
// Makes the values under a typed key unknown again, and a hero under their name not seen. Throws InputError when none
// of them was known.
void forget(Account& account, const std::string& typed_key);

// Whether one says that a hero is locked and the other gives that hero stars, a widget or skills.
bool contradicts(const Assignment& a, const Assignment& b);

// A key without its letter case and punctuation, in one spelling of "defence" and "archers".
std::string folded_key(std::string_view key);
// The cause to give for a key that is none of these.
std::string unknown_key(std::string_view typed, std::span<const std::string_view> known);

// Records values that were given together. They may come in any order; of two for one field the later wins. Throws
// InputError when they contradict each other.
void record_typed(Account& account, std::vector<TypedValue> values, const Provenance& provenance);
// Where these values overrule older ones: forgets the generation or the server's age, whichever they contradict.
void drop_outdated_calendar(Account& account, const std::vector<TypedValue>& values);
// Throws InputError when these values have left the account in a generation that its server's age rules out.
void check_calendar(const Account& account, const std::vector<TypedValue>& values);

// Applies each "key=value", marks it as typed in `file`, and brings the assumptions up to date. Throws InputError,
// naming the key and the cause.
void apply_settings(Account& account, std::span<const std::string> typed, const std::string& file);
// The same for one question only: `account.actual()` stays as it was.
void apply_what_ifs(Account& account, std::span<const std::string> typed);

}  // namespace shardwise
