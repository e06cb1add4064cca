#include "support/parallel.h"

namespace shardwise {

// Threads in a page need response headers that a plain file server does not send. The app runs several workers instead.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  for (std::size_t index = 0; index < count; ++index) work(index);
}

}  // namespace shardwise
