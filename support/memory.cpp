#include "support/memory.h"

#include <malloc.h>

namespace shardwise {

void return_free_memory() { malloc_trim(0); }

}  // namespace shardwise
