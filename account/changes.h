#pragma once

#include <optional>
#include <vector>

#include "account/account.h"

namespace shardwise {

// What an account holds for one field.
struct FieldState {
  std::optional<FieldValue> value;
  bool is_assumed = false;
  bool is_locked = false;  // there is no value because the hero is not recruited
  bool operator==(const FieldState&) const = default;
};
FieldState state_of(const Account& account, FieldId id);

// A value that differs between two runs.
struct Change {
  FieldId field;
  FieldState before;
  FieldState after;
};

// Values that changed, appeared, went, or stopped being assumed. Defaults that merely follow them are left out.
std::vector<Change> changes_between(const Account& before, const Account& after);

// Whether these can be one player at two times. Time raises stars and never removes a hero, and it leaves many heroes
// as they were; one value that fell among many that stayed is a correction.
bool could_be_one_player(const Account& before, const Account& after);
// The same for a later account that may be known only in part, so that having no hero in common says nothing.
bool can_have_become(const Account& before, const Account& after);

}  // namespace shardwise
