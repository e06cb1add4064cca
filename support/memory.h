#pragma once

namespace shardwise {

// Hands freed memory that the threads' heaps still hold back to the system.
void return_free_memory();

}  // namespace shardwise
