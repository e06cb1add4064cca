#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "account/account.h"
#include "account/changes.h"
#include "ingest/files/source.h"

// The account file that `import` and `roadmap` leave, and what becomes of the one that lay there before.
namespace shardwise::app {

std::string saved_account_text(const Account& account, std::string_view source_id);
// Empty for a file that does not say where it came from.
std::string source_id_in(std::string_view text);

bool is_saved_account(std::string_view text);
// Whether the text was meant as an account, sound or not.
bool looks_like_an_account(std::string_view text);

// What differs from an earlier saved file. Nothing unless that is surely this same account's.
std::optional<std::vector<Change>> changes_since(std::string_view earlier_text, const Account& account,
                                                 const Source& source);

// Whether the earlier file holds anything of a person's that the saved account lacks. Throws InputError when it is of
// a newer format.
bool would_lose_edits(std::string_view earlier_text, std::string_view saved_text, const std::string& place);

}  // namespace shardwise::app
