#pragma once

#include <string>
#include <vector>

#include "app/context.h"
#include "ingest/corrections.h"
#include "ingest/files/source.h"
#include "ingest/import.h"
#include "support/json_input.h"

// From a source's files to what they hold. Each call throws InputError, with the source's name, when nothing is usable.
namespace shardwise::app {

// Values given with one question, each as "key=value".
struct Overrides {
  std::vector<std::string> facts;     // true of the account today, such as the shards in hand
  std::vector<std::string> what_ifs;  // supposed, so never saved
  std::string place;                  // where the front end took them from, for the audit
};

// A folder of screenshots, or an account file. From a file come only the account.
Import load_account(const Source& source, const Overrides& overrides, Context& context);

void apply_facts(const Overrides& overrides, Import& imported);
void apply_what_ifs(const Overrides& overrides, Import& imported);

// The same without overrides, even if it tells nothing of an account or holds several.
Import import_source(const Source& source, Context& context);
// A folder under corrections that are not its own, even if it tells nothing of an account.
Import import_with(const Source& folder, const Corrections& corrections, Context& context);

// Whether it is a folder or a screenshot, and so not a typed file.
bool holds_pictures(const Source& source);
std::vector<Capture> read_captures(const Source& source, Context& context);

// The contents of a source that is one typed file, or of one of a folder's.
std::string text_of(const Source& source);
std::string text_of(const Source& source, const InputFile& file);
JsonInput json_of(const Source& source);
// What a refusal calls the file.
std::string place_of(const Source& source, const InputFile& file);

}  // namespace shardwise::app
