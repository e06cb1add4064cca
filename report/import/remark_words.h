#pragma once

#include <optional>
#include <string>
#include <vector>

#include "account/settings.h"
#include "ingest/import.h"
#include "support/json_output.h"

// What a merge found, in a player's words.
namespace shardwise {

// What is made for sharing names no path, and no file but the pictures that it used.
enum class Audience { Owner, Shared };

bool may_name(const Import& imported, const std::string& file, Audience audience);

// What a file gave, or why it gave nothing.
std::string verdict_text(const Import& imported, const FileVerdict& verdict, Audience audience);
// {label, kept{shown, file}, dropped{shown, file}, reason}
Json conflict_json(const Import& imported, const Conflict& conflict, Audience audience);
// For the top of an answer: what was set aside or could not be read, and wrong inputs that did not stop the import.
std::vector<std::string> source_warnings(const Import& imported, Audience audience);

// "shardwise set screenshots". Empty for a source that has no name to type, as in the browser.
std::string set_command(const Import& imported, Audience audience);
// The correction that says that this picture is the player's too. Nothing where that could not be so.
std::optional<Setting> setting_to_keep(const Import& imported, const FileVerdict& verdict);

// For each group {title, files, set}, where `set` is the correction that chooses it.
Json groups_json(const Import& imported);
// Why there is no account yet, and how to choose.
std::string choice_question(const Import& imported);
std::string choice_text(const Import& imported);

}  // namespace shardwise
