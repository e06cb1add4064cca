#pragma once

#include "account/purchases.h"
#include "report/words.h"

namespace shardwise {

Words receipt_words(const Receipt& receipt, Percent gain, bool is_in_folder);

}  // namespace shardwise
