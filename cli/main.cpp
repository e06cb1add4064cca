#include <fmt/core.h>
#include <oneapi/tbb/global_control.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <tuple>

#include "app/context.h"
#include "cli/command.h"
#include "cli/files.h"
#include "cli/terminal_progress.h"
#include "support/input_error.h"

namespace shardwise {
namespace {

constexpr int kBadInput = 1;
constexpr int kWrongUsage = 2;
constexpr int kMaxThreads = 256;
constexpr std::array kGroupTitles{"Advice", "Screenshots and your account", "Battles", "The rules behind it"};

// The library takes "[a,b]" for a list, but "[ABC] Bob [K123]" is a path. This mark before it keeps it whole.
constexpr char kNotAList = '\1';

// Last first, as the library wants them.
std::vector<std::string> arguments_of(int argc, char** argv) {
  std::vector<std::string> arguments;
  for (int i = argc - 1; i > 0; --i) {
    std::string& argument = arguments.emplace_back(argv[i]);
    if (argument.starts_with('[')) argument.insert(0, 1, kNotAList);
  }
  return arguments;
}

class SubcommandOptions final : public Options {
 public:
  explicit SubcommandOptions(CLI::App& app) : app_(app) {}

  void flag(const std::string& name, bool& target, const std::string& help) override {
    app_.add_flag(name, target, help);
  }

  void custom(const std::string& name, const std::string& placeholder, const std::string& help,
              std::function<void(const std::string&)> take, Need need, Repeat repeat) override {
    const auto take_all = [name, take = std::move(take)](const CLI::results_t& values) {
      try {
        for (const std::string& value : values) take(value.starts_with(kNotAList) ? value.substr(1) : value);
      } catch (const InputError& error) {
        throw CLI::ValidationError(name, error.what());
      }
      return true;
    };
    CLI::Option* option = app_.add_option(name, take_all, help)->required(need == Need::Required);
    option->type_name(placeholder.empty() && name.starts_with('-') ? "VALUE" : placeholder);
    if (repeat == Repeat::Many) option->take_all();
    // A repeated option takes one value at a time, so that it cannot swallow a positional argument.
    if (repeat == Repeat::Many && !name.starts_with('-')) option->expected(1, -1)->allow_extra_args();
  }

 private:
  CLI::App& app_;
};

int run_command(Command& command, bool json) {
  TerminalProgress progress;
  app::Context context(progress);
  context.taught = taught_files();
  const Invocation invocation{json, context};
  try {
    const int status = command.run(invocation);
    invocation.print_warnings();
    return status;
  } catch (const std::exception&) {
    invocation.print_warnings();
    throw;
  }
}

int run_program(int argc, char** argv) {
  load_users_heroes();
  CLI::App program("Shardwise: KingShot screenshots in, a ranked shard roadmap out.", "shardwise");
  program.set_version_flag("--version", "shardwise " SHARDWISE_VERSION);
  program.require_subcommand(0, 1);

  bool json = false;
  std::optional<std::int64_t> threads;
  std::vector<std::pair<CLI::App*, std::unique_ptr<Command>>> commands;
  std::string examples = "Examples:\n";
  std::ranges::sort(command_list(), {}, [](const CommandEntry& entry) { return std::tuple(entry.group, entry.name); });
  for (const CommandEntry& entry : command_list()) {
    CLI::App* subcommand = program.add_subcommand(std::string(entry.name), std::string(entry.summary));
    subcommand->group(kGroupTitles.at(static_cast<std::size_t>(entry.group)));
    subcommand->footer(fmt::format("Example:\n  shardwise {}", entry.example));
    examples += fmt::format("  shardwise {}\n", entry.example);
    SubcommandOptions options(*subcommand);
    commands.emplace_back(subcommand, entry.make()).second->declare(options);
    options.flag("--json", json, "Print JSON instead of text");
    options.count("--threads", threads, 1, kMaxThreads, "Use at most this many threads (default: every core)");
  }
  program.footer(examples + "\n`shardwise COMMAND --help` lists a command's options.");

  try {
    program.parse(arguments_of(argc, argv));
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : kWrongUsage;
  }
  std::optional<tbb::global_control> thread_limit;
  if (threads) thread_limit.emplace(tbb::global_control::max_allowed_parallelism, *threads);
  for (const auto& [subcommand, command] : commands) {
    if (subcommand->parsed()) return run_command(*command, json);
  }
  std::fputs(program.help().c_str(), stderr);
  return kWrongUsage;
}

int complain(const char* message, int status) noexcept {
  std::fprintf(stderr, "shardwise: %s\n", message);
  return status;
}

}  // namespace
}  // namespace shardwise

int main(int argc, char** argv) {
  using namespace shardwise;
  // A file-size quota then fails the write, which is reported, instead of killing the program.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const int status = run_program(argc, argv);
    return std::fflush(stdout) == 0 ? status : complain("standard output cannot be written", kBadInput);
  } catch (const UsageError& error) {
    return complain(error.what(), kWrongUsage);
  } catch (const std::bad_alloc&) {
    return complain("out of memory", kBadInput);
  } catch (const std::exception& error) {
    return complain(error.what(), kBadInput);
  }
}
