#include "tests/harness/cost.h"

#include <sys/resource.h>

#include <chrono>
#include <stdexcept>

#include "tests/harness/testing.h"

namespace shardwise::test {
namespace {

rusage children_so_far() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return usage;
}

double cpu_seconds(const rusage& usage) {
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

}  // namespace

Cost cost_of(const std::vector<std::string>& command) {
  const double cpu_before = cpu_seconds(children_so_far());
  const auto start = std::chrono::steady_clock::now();
  const ProgramRun run = run_program(command);
  if (run.status != 0) throw std::runtime_error(run.err);
  const rusage after = children_so_far();
  return {cpu_seconds(after) - cpu_before,
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(), after.ru_maxrss / 1024};
}

}  // namespace shardwise::test
