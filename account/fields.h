#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "account/account.h"

// Files, corrections, what-ifs and the ends of assumptions all reach an account's values through these, so a value is
// checked in one place.
namespace shardwise {

inline constexpr double kMaxBonusPoints = 100'000;

// Those that are no hero's, one hero's, and all: the player's, then hero by hero.
std::span<const FieldId> player_fields();
std::vector<FieldId> hero_fields(HeroId hero);
std::vector<FieldId> account_fields();

// Its path in the account file: "heroes.zoe.widget".
std::string key_of(FieldId id);
// The field with this path, in any letter case.
std::optional<FieldId> field_at(std::string_view key);

// Absent when the account has no such value, as with a hero who was not seen.
std::optional<FieldValue> value_of(const Holdings& holdings, FieldId id);
// These throw InputError with the cause; the caller adds the place.
FieldValue parse_value(FieldId id, std::string_view text);
void put(Holdings& holdings, const Assignment& assignment);
// Sets a value and records where it came from.
void record(Account& account, const Assignment& assignment, Provenance provenance);
// Makes a value unknown.
void erase(Account& account, FieldId id);

// Whether some account could hold it.
bool is_possible(const Assignment& assignment);

}  // namespace shardwise
