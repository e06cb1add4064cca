#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace shardwise {
namespace app {
struct Answer;
struct Context;
}  // namespace app

// Options that cannot go together, or a missing one. The program exits with status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What a command takes. A name with dashes ("-o,--out") is an option; one without ("SOURCE") is positional.
// This keeps the command-line library's heavy header in one file.
class Options {
 public:
  enum class Need { Optional, Required };
  enum class Repeat { Once, Many };

  virtual ~Options() = default;

  virtual void flag(const std::string& name, bool& target, const std::string& help) = 0;
  // Calls `take` with each value given. An InputError from it becomes a usage error that names the option.
  virtual void custom(const std::string& name, const std::string& placeholder, const std::string& help,
                      std::function<void(const std::string&)> take, Need need, Repeat repeat) = 0;

  void text(const std::string& name, std::string& target, const std::string& help, Need need = Need::Optional);
  void texts(const std::string& name, std::vector<std::string>& target, const std::string& help,
             Need need = Need::Optional);
  void count(const std::string& name, std::optional<std::int64_t>& target, std::int64_t min, std::int64_t max,
             const std::string& help, Need need = Need::Optional);
  // Takes "80" or "80%".
  void percent(const std::string& name, std::optional<double>& target, double min, double max, const std::string& help);
};

// Every command takes --json and --threads; the program applies the thread limit itself.
struct Invocation {
  bool json = false;
  app::Context& context;  // its progress shows on the terminal

  // Prints the warnings so far, then the answer.
  void print(const app::Answer& answer) const;
  void print_warnings() const;
};

class Command {
 public:
  virtual ~Command() = default;
  virtual void declare(Options& options) = 0;
  // Returns the exit status. An InputError is printed and gives status 1.
  virtual int run(const Invocation& invocation) = 0;
};

// The groups of `--help`, in order.
enum class CommandGroup { Advice, Screenshots, Battles, Rules };

struct CommandEntry {
  std::string_view name;
  CommandGroup group;
  std::string_view summary;
  std::string_view example;  // what follows "shardwise "
  std::unique_ptr<Command> (*make)() = nullptr;
};

std::vector<CommandEntry>& command_list();

// Each file of cli/commands adds itself: `const Registered<Fight> kFight({"fight", group, summary, example});`
template <class T>
struct Registered {
  explicit Registered(CommandEntry entry) {
    entry.make = []() -> std::unique_ptr<Command> { return std::make_unique<T>(); };
    command_list().push_back(entry);
  }
};

}  // namespace shardwise
