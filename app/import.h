#pragma once

#include <string>

#include "app/answer.h"
#include "app/sources.h"

namespace shardwise::app {

// What a source tells of an account, and what it leaves open. The one file is the account.
// `earlier_account` is the file that the last import left, if there is one.
Answer import_account(const Source& source, const std::string& earlier_account, Context& context);

}  // namespace shardwise::app
