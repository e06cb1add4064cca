#include <fmt/core.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>
#include <utility>

#include "cli/command.h"
#include "cli/roadmap_job.h"
#include "cli/source.h"
#include "ingest/files/arrivals.h"
#include "ingest/merge.h"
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
    job_.declare(options);
    options.count("--idle", idle_seconds_, 1, kMaxIdleSeconds, "Stop after this many seconds without a change");
  }

  int run(const Invocation& invocation) override {
    arrivals_.settled(list_folder(folder_));
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, ask_to_stop);
    fmt::print(stderr, "Watching {}. Ctrl-C stops.\n", printable(folder_));
    Clock::time_point last_change = Clock::now();
    do {
      std::this_thread::sleep_for(kBetweenListings);
      if (refresh(invocation.json) || arrivals_.is_waiting()) last_change = Clock::now();
    } while (!asked_to_stop && !(idle_seconds_ && Clock::now() - last_change >= std::chrono::seconds(*idle_seconds_)));
    return last_error_.empty() ? 0 : 1;
  }

 private:
  // Whether the folder had changed. No bad input ends the watch: the next file may put it right.
  bool refresh(bool json) {
    try {
      const std::optional<FolderListing> listing = arrivals_.settled(list_folder(folder_));
      if (!listing) return false;
      Import imported = import_folder(*listing, shelf_);
      if (!arrivals_.is_news(imported)) return true;
      check_import(imported, folder_);
      job_.run(folder_, std::move(imported), json);
      std::fflush(stdout);
      last_error_.clear();
      return true;
    } catch (const InputError& error) {
      arrivals_.forget_news();
      if (std::exchange(last_error_, error.what()) == error.what()) return false;
      fmt::print(stderr, "{}\nStill watching.\n", error.what());
      return true;
    }
  }

  std::string folder_;
  RoadmapJob job_;
  std::optional<std::int64_t> idle_seconds_;
  Arrivals arrivals_;
  PictureShelf shelf_;
  std::string last_error_;
};

const Registered<Watch> kWatch({"watch", CommandGroup::Advice, "Refresh the report as screenshots arrive in a folder",
                                "watch screenshots --out report"});

}  // namespace
}  // namespace shardwise
