#include "tests/harness/testing.h"

#include <sys/wait.h>

#include <cstdlib>

#include "support/files.h"
#include "support/input_error.h"

namespace shardwise::test {
namespace {

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

}  // namespace

bool has_shared() { return std::filesystem::exists(shared_path("screenshots/labels.json")); }
bool in_ci() { return std::getenv("SHARDWISE_CI") != nullptr; }

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "shardwise-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

ProgramRun run_program(const std::vector<std::string>& command) {
  static const ScratchFolder kHome;
  const ScratchFolder streams;
  std::string line =
      "env -u XDG_DATA_HOME -u XDG_CACHE_HOME -u XDG_CONFIG_HOME HOME=" + shell_word(kHome.path().string());
  for (const std::string& word : command) line += " " + shell_word(word);
  line += " </dev/null >" + shell_word((streams / "out").string()) + " 2>" + shell_word((streams / "err").string());
  // NOLINTNEXTLINE(bugprone-command-processor): the tests run the program as a shell user does
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(streams / "out"), read_file(streams / "err")};
}

ProgramRun run_shardwise(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), built_path("shardwise"));
  return run_program(arguments);
}

std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

::testing::AssertionResult mentions(std::string_view text, std::string_view part) {
  if (text.contains(part)) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "\"" << part << "\" is not in: " << text.substr(0, 2000);
}

}  // namespace shardwise::test
