#pragma once

#include <chrono>
#include <mutex>

#include "support/progress.h"

namespace shardwise {

// While it lives, a bar shows on standard error if that is a terminal, and Ctrl-C asks the work to wrap up. A second
// Ctrl-C ends the program.
class TerminalProgress final : public Progress {
 public:
  TerminalProgress();
  TerminalProgress(const TerminalProgress&) = delete;
  TerminalProgress& operator=(const TerminalProgress&) = delete;
  ~TerminalProgress() override;

  bool stop_requested() const override;
  void clear() override;

 private:
  void show(std::string_view stage, double share_done) override;

  bool on_terminal_;
  bool drawn_ = false;
  std::once_flag listening_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point last_drawn_ = std::chrono::steady_clock::now();
};

}  // namespace shardwise
