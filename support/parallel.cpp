#include "support/parallel.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

// Debian's oneTBB is not built for ThreadSanitizer, which therefore cannot see that a loop's work comes after its start
// and before its end. That build leaves this one file uninstrumented and states the two orderings itself; races
// between the pieces of work are still found.
#ifdef SHARDWISE_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace shardwise {
namespace {

struct Ordering {
#ifdef SHARDWISE_THREAD_SANITIZER
  void before() { __tsan_release(this); }
  void after() { __tsan_acquire(this); }
#else
  void before() {}
  void after() {}
#endif
  std::size_t address_of_its_own = 0;
};

}  // namespace

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  // Starting the threads costs more than a small question takes.
  if (count == 1) {
    work(0);
    return;
  }
  Ordering start;
  Ordering end;
  const auto piece = [&](std::size_t index) {
    start.after();
    work(index);
    end.before();
  };
  start.before();
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, piece, tbb::simple_partitioner()); });
  end.after();
}

}  // namespace shardwise
