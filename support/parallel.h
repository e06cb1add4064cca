#pragma once

#include <cstddef>
#include <functional>

namespace shardwise {

// Calls work(0) to work(count - 1), each once, on the threads that --threads allows, and passes on the first exception.
// Calls may nest: a thread that waits for an inner loop never picks up work of an outer one.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace shardwise
