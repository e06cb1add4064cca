#pragma once

#include <span>
#include <vector>

#include "ingest/merge.h"

// What an account file among the screenshots brings to their merge.
namespace shardwise {

// Whether it was saved from other pictures than these.
bool is_earlier_state(const AccountInFolder& file, std::span<const Capture> captures);

// The values that a person typed into the file itself.
std::vector<TypedValue> typed_into(const AccountInFolder& file);

// Fills what `account` does not know from an earlier state of it. Its heroes are needed before a report is peeled. Its
// bonuses and gear belong together, so they pass only when the pictures gave no bonuses.
void carry_over_heroes(const Account& earlier, Account& account);
void carry_over_army(const Account& earlier, Account& account);

}  // namespace shardwise
