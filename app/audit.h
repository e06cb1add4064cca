#pragma once

#include "app/answer.h"
#include "app/sources.h"

namespace shardwise::app {

// Every value of a source beside its crop, what became of each file, and what is still open. Unlike the other calls it
// also answers for a folder that tells nothing yet, or that holds several accounts.
Answer audit(const Source& source, Context& context);

}  // namespace shardwise::app
