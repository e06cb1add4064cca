#pragma once

#include <optional>
#include <string>

#include "account/account.h"
#include "support/json_input.h"
#include "support/json_output.h"

// An assumption as the account file holds it.
namespace shardwise {

// "heroes.zoe.widget", "report.leaders"
std::string key_of(const AssumptionId& id);

// A value as the JSON type that it is.
Json plain_json(const FieldValue& value);

// In words for whoever opens the file and, for one that an import made, with the figures that cannot be worked out
// again.
Json assumption_record(const Assumption& assumption, const AssumptionWords& words);
// The words alone.
Json words_json(const AssumptionId& id, const AssumptionWords& words);
// These throw InputError. Nothing for an assumption that follows from the account's values.
std::optional<Assumption> read_assumption(const JsonInput& record, const Holdings& holdings);
FieldId read_field(const std::string& key, const JsonInput& place);

}  // namespace shardwise
