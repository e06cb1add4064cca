#include "cli/terminal_progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <string>
#include <utility>

#include "report/template.h"

namespace shardwise {
namespace {

constexpr std::size_t kBarWidth = 30;
constexpr std::chrono::milliseconds kRedrawAfter{100};
constexpr std::string_view kClearLine = "\r\x1b[K";

// Programs such as `timeout` send one interruption twice, to the process and to its group.
constexpr std::chrono::milliseconds kOnePress{500};

std::atomic<std::chrono::steady_clock::rep> first_press = 0;

void note_interrupt(int signal) {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  std::chrono::steady_clock::rep first = 0;
  if (first_press.compare_exchange_strong(first, now.count()) || now - decltype(now)(first) < kOnePress) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

TerminalProgress::TerminalProgress() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

TerminalProgress::~TerminalProgress() {
  if (!stop_requested()) std::signal(SIGINT, SIG_DFL);
  clear();
}

void TerminalProgress::clear() {
  if (std::exchange(drawn_, false)) std::fwrite(kClearLine.data(), 1, kClearLine.size(), stderr);
}

bool TerminalProgress::stop_requested() const { return first_press != 0; }

void TerminalProgress::show(std::string_view stage, double share_done) {
  // Only work that shows its progress asks whether to stop. A command may have a handler of its own.
  std::call_once(listening_, [] {
    if (const auto earlier = std::signal(SIGINT, note_interrupt); earlier != SIG_DFL) std::signal(SIGINT, earlier);
  });
  if (!on_terminal_) return;
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now - last_drawn_ < kRedrawAfter) return;
  last_drawn_ = now;
  drawn_ = true;
  const std::string done(static_cast<std::size_t>(share_done * kBarWidth), '#');
  fmt::print(stderr, "{}[{:<{}}] {:3.0f}% {}", kClearLine, done, kBarWidth, 100 * share_done, stage_text(stage));
}

}  // namespace shardwise
