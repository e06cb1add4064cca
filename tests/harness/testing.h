#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/harness/locations.h"

// Skips the test when ../shared is absent; in CI that is a failure.
#define REQUIRE_SHARED()                                                                  \
  if (!shardwise::test::has_shared()) {                                                   \
    ASSERT_FALSE(shardwise::test::in_ci()) << "../shared is absent, and CI may not skip"; \
    GTEST_SKIP() << "needs the real screenshots and battles in ../shared";                \
  }                                                                                       \
  static_assert(true)

namespace shardwise::test {

bool has_shared();
bool in_ci();

// An empty folder that is removed afterwards.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

struct ProgramRun {
  int status = 0;
  std::string out;
  std::string err;
};

// Runs a program with an empty home folder of this test program's own.
ProgramRun run_program(const std::vector<std::string>& command);
ProgramRun run_shardwise(std::vector<std::string> arguments);

// The message of the InputError that `action` throws, or "accepted".
std::string refusal_of(const std::function<void()>& action);
::testing::AssertionResult mentions(std::string_view text, std::string_view part);

}  // namespace shardwise::test
