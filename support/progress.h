#pragma once

#include <atomic>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace shardwise {

// Thrown by work that has nothing to give when it is stopped early.
class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("cancelled") {}
};

// How long work tells how far it is, and learns that it should wrap up. This one shows nothing and never stops.
class Progress {
 public:
  virtual ~Progress() = default;

  // Starts a stage of `total` steps, between parallel loops. The name is a literal key, such as "reading".
  void begin(std::string_view stage, std::int64_t total) {
    stage_ = stage;
    total_ = total;
    done_ = 0;
    show(stage_, 0);
  }
  // Any thread may call these.
  void advance(std::int64_t steps = 1) { show(stage_, static_cast<double>(done_ += steps) / total_); }
  virtual bool stop_requested() const { return false; }
  void throw_if_stopped() const {
    if (stop_requested()) throw Cancelled();
  }

  // Takes away whatever is shown, before something else is.
  virtual void clear() {}

 private:
  virtual void show(std::string_view /*stage*/, double /*share_done*/) {}

  std::string_view stage_;
  std::int64_t total_ = 1;
  std::atomic<std::int64_t> done_ = 0;
};

}  // namespace shardwise
