#pragma once

#include <string>
#include <vector>

#include "account/changes.h"
#include "account/settings.h"
#include "support/json_output.h"

// An account's values and assumptions as a player reads them.
namespace shardwise {

// "Zoe's stars"
std::string label_of(FieldId id);
// "4 stars + 3"
std::string shown_text(FieldId id, const FieldValue& value);
// The same, or why there is none: "not recruited". An assumed value says so.
std::string shown_text(FieldId id, const FieldState& state);
// "Zoe (5 stars, widget 3)"
std::string leader_text(const SupposedLeader& leader);
// In quotation marks where a shell would need them.
std::string shell_word(const std::string& text);
// "zoe.stars=4+3", as one such word.
std::string typed_text(const Setting& setting);
// The correction that names these as a report's only leaders.
Setting report_leaders_setting(const std::vector<HeroId>& leaders);
// With the way to it in the game.
std::string screenshot_text(Screenshot screenshot);

AssumptionWords words_of(const Assumption& assumption);
// {id, subject, assumed, reason, screenshot, set}
Json assumption_json(const Assumption& assumption);
// Worded to follow "if": "Zoe's widget turned out to be level 6".
std::string supposing_text(const Assumption& assumption, End end);
// The key that a player types to settle it: "zoe.widget".
std::string key_to_settle(const Assumption& assumption);

// A sentence for the top of any answer that rests on what-ifs. Empty when there are none.
std::string what_if_notice(const Account& account);

// The account file, which never holds a what-if.
Json account_file_json(const Account& account);

}  // namespace shardwise
