#pragma once

#include <string>
#include <vector>

#include "app/answer.h"
#include "app/sources.h"

namespace shardwise::app {

struct SetRequest {
  std::vector<std::string> settings;  // each "key=value"
  std::vector<std::string> unset;     // keys, removed first
};

// Lists all that is then typed. The one file is the folder's new corrections, or the new account file, under the name
// that it has in the source; with nothing to change there is none. Throws InputError.
Answer set_values(const Source& source, const SetRequest& request, Context& context);

// Records that these values ("petra.stars=4") were paid for, takes the cost off the stocks, and gives the gain. The one
// file is as above.
Answer record_purchases(const Source& source, const std::vector<std::string>& purchases, Context& context);

}  // namespace shardwise::app
