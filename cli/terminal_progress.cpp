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

std::atomic<bool> interrupted = false;

void note_interrupt(int signal) {
  interrupted = true;
  std::signal(signal, SIG_DFL);
}

}  // namespace

TerminalProgress::TerminalProgress() : on_terminal_(isatty(STDERR_FILENO) != 0) { std::signal(SIGINT, note_interrupt); }

TerminalProgress::~TerminalProgress() {
  std::signal(SIGINT, SIG_DFL);
  if (drawn_) std::fwrite(kClearLine.data(), 1, kClearLine.size(), stderr);
}

bool TerminalProgress::stop_requested() const { return interrupted; }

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
