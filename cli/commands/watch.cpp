#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>
#include <utility>

#include "cli/arrivals.h"
#include "cli/files.h"
#include "cli/roadmap_options.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kBetweenListings{500};
constexpr std::int64_t kMaxIdleSeconds = 1'000'000;

std::atomic<bool> asked_to_stop;

// The report in hand is finished first; a second Ctrl-C does not wait for it.
void ask_to_stop(int signal) {
  asked_to_stop = true;
  std::signal(signal, SIG_DFL);
}

class Watch final : public Command {
 public:
  void declare(Options& options) override {
    options.text("FOLDER", folder_, "Where the screenshots arrive", Options::Need::Required);
    options_.declare(options);
    options.count("--idle", idle_seconds_, 1, kMaxIdleSeconds, "Stop after this many seconds without a change");
  }

  int run(const Invocation& invocation) override {
    if (!open_source(folder_).is_folder) throw InputError(printable(folder_) + ": this is no folder");
    arrivals_.settled(open_source(folder_));
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, ask_to_stop);
    fmt::print(stderr, "Watching {}. Ctrl-C stops.\n", printable(folder_));
    Clock::time_point last_change = Clock::now();
    do {
      std::this_thread::sleep_for(kBetweenListings);
      if (refresh(invocation) || arrivals_.is_waiting()) last_change = Clock::now();
    } while (!asked_to_stop && !(idle_seconds_ && Clock::now() - last_change >= std::chrono::seconds(*idle_seconds_)));
    return last_error_.empty() ? 0 : 1;
  }

 private:
  // Whether the folder had changed. No bad input ends the watch: the next file may put it right.
  bool refresh(const Invocation& invocation) {
    try {
      app::Context& context = invocation.context;
      context.taught = taught_files();
      const std::optional<Source> source = arrivals_.settled(open_source(folder_), context.taught);
      if (!source) return false;
      Import imported = app::load_account(*source, {}, context);
      const std::string news = app::digest_of(imported);
      if (std::exchange(reported_, news) == news) {
        context.warnings.clear();
        return true;
      }
      const app::RoadmapRequest request = options_.request(options_.out, Depth::Full);
      options_.deliver(app::answer_of(app::plan_account(*source, std::move(imported), request, context)), {},
                       invocation);
      std::fflush(stdout);
      last_error_.clear();
      return true;
    } catch (const InputError& error) {
      reported_.clear();
      invocation.print_warnings();
      if (std::exchange(last_error_, error.what()) == error.what()) return false;
      fmt::print(stderr, "{}\nStill watching.\n", error.what());
      return true;
    }
  }

  std::string folder_;
  RoadmapOptions options_;
  std::optional<std::int64_t> idle_seconds_;
  Arrivals arrivals_;
  std::string reported_;
  std::string last_error_;
};

const Registered<Watch> kWatch({"watch", CommandGroup::Advice, "Refresh the report as screenshots arrive in a folder",
                                "watch screenshots --out report"});

}  // namespace
}  // namespace shardwise
