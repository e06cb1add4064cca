#include "support/memory.h"

namespace shardwise {

// A WebAssembly memory never shrinks: the app ends a worker to free it.
void return_free_memory() {}

}  // namespace shardwise
