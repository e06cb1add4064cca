#include "cli/terminal_progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <string>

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

TerminalProgress::TerminalProgress() : on_terminal_(isatty(STDERR_FILENO) != 0) { std::signal(SIGINT, note_interrupt); }

TerminalProgress::~TerminalProgress() {
  if (!stop_requested()) std::signal(SIGINT, SIG_DFL);
  if (drawn_) std::fwrite(kClearLine.data(), 1, kClearLine.size(), stderr);
}

bool TerminalProgress::stop_requested() const { return first_press != 0; }

void TerminalProgress::show(std::string_view stage, double share_done) {
  if (!on_terminal_) return;
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now - last_drawn_ < kRedrawAfter) return;
  last_drawn_ = now;
  drawn_ = true;
  const std::string done(static_cast<std::size_t>(share_done * kBarWidth), '#');
  fmt::print(stderr, "{}[{:<{}}] {:3.0f}% {}", kClearLine, done, kBarWidth, 100 * share_done, stage);
}

}  // namespace shardwise
